// Writes the lookup tables in src/. With --check it writes nothing, and fails if a committed table is out of date.
import { readFileSync, writeFileSync } from "node:fs";

/** @typedef {[width: number, height: number]} Size */
/** @typedef {[key: string | number, value: string | number]} Entry */

/** @type {(length: number, first?: number) => number[]} */
const range = (length, first = 0) => Array.from({ length }, (_, index) => first + index);

/** @type {(size: Size) => [x: number, y: number][]} Counted from 1, in reading order. */
const cellsOf = ([width, height]) =>
  range(height, 1).flatMap((y) => range(width, 1).map((x) => /** @type {[number, number]} */ ([x, y])));

/** @type {(value: number, length?: number) => string} */
const hex = (value, length = 1) => value.toString(16).padStart(length, "0");

/** @type {(number: number) => string} The name of a column, counted from 1. */
const letters = (number) =>
  number === 0 ? "" : letters(Math.floor((number - 1) / 26)) + String.fromCharCode(97 + ((number - 1) % 26));

/**
 * An interface with `perLine` entries on each line. An open one has an index signature, so that any string may be its key.
 * @type {(name: string, comment: string, entries: Entry[], options?: { perLine?: number, open?: boolean }) => string}
 */
function table(name, comment, entries, { perLine = 8, open = true } = {}) {
  const members = entries.map(([key, value]) => `${JSON.stringify(`${key}`)}: ${JSON.stringify(`${value}`)};`);
  const lines = range(Math.ceil(members.length / perLine)).map((line) =>
    members
      .slice(line * perLine, (line + 1) * perLine)
      .join(" ")
      .replaceAll("\u200b", "\\u200B"),
  );
  const body = [...(open ? ["[key: string]: string;"] : []), ...lines].map((line) => `  ${line}\n`).join("");
  return `/** ${comment} */\nexport interface ${name} {\n${body}}\n`;
}

/** @type {(name: string, comment: string, names: string[]) => string} */
const keys = (name, comment, names) =>
  table(
    name,
    comment,
    names.map((key) => [key, key]),
    { open: false },
  );

/** @type {(name: string, subject: string, rows: number) => string} */
const labels = (name, subject, rows) =>
  table(
    name,
    `${subject}: each label, with the line that it stands for.`,
    [
      ["..", "upper"],
      ["  ", "lower"],
      ...range(rows, 1).map((n) => /** @type {Entry} */ ([`${n}`.padStart(2, "0"), n])),
    ],
    { open: false },
  );

/** @type {(value: (digit: number) => string) => string} The members of a table that has one for each hex digit. */
const byDigit = (value) =>
  range(16)
    .map((digit) => `${hex(digit)}: ${value(digit)};`)
    .join(" ");

/** @type {() => string} */
function xorTable() {
  const rows = range(16).map((a) => `  ${hex(a)}: { ${byDigit((b) => `"${hex(a ^ b)}"`)} };\n`);
  return `/** For two hex digits: \`Xor[a][b]\` is \`a ^ b\`. */\nexport interface Xor {\n  [a: string]: { [b: string]: string };\n${rows.join("")}}\n`;
}

/**
 * Only one bit of the first digit matters, so its sixteen entries share two tables.
 * @type {(name: string, subject: string, keys: string, rule: { carried: (digit: number) => number, shifted: (digit: number, bit: number) => number }) => string}
 */
function shiftTable(name, subject, keys, { carried, shifted }) {
  /** @type {(bit: number) => string} */
  const half = (bit) =>
    `type ${name}With${bit} = {\n  ${byDigit((digit) => `Xor["${hex(shifted(digit, bit))}"]`)}\n};\n`;
  const members = `  [digit: string]: { [digit: string]: Xor[string] };\n  ${byDigit((digit) => `${name}With${carried(digit)}`)}\n`;
  const comment = `${subject}. \`${name}${keys}\` is the row of \`Xor\` for the result.`;
  return [`/** ${comment} */\nexport interface ${name} {\n${members}}\n`, half(0), half(1)].join("\n");
}

/** @type {(sides: number) => string} One line for each high digit of a byte, with the face for each low digit. */
function die(sides) {
  const face = (/** @type {number} */ byte) => (byte < 256 - (256 % sides) ? `"${byte % sides}"` : "never");
  const rows = range(16).map((high) => `    ${hex(high)}: { ${byDigit((low) => face(high * 16 + low))} };\n`);
  return `  ${sides}: {\n${rows.join("")}  };\n`;
}

/**
 * An editor keeps all the syntax of the tables in memory. So a neighborhood is its columns joined to its rows, and not
 * nine names, and the entries that several levels have in common are written once.
 * @type {(sizes: Size[]) => string}
 */
function neighborhoods(sizes) {
  /** @type {Map<string, string>} */
  const bands = new Map();
  /** @type {(axis: string, name: (at: number) => string, at: number, side: number) => string} */
  const band = (axis, name, at, side) => {
    const names = range(3, at - 1)
      .filter((each) => each >= 1 && each <= side)
      .map(name);
    const alias = `${axis}${names[0]?.toUpperCase()}To${names.at(-1)?.toUpperCase()}`;
    bands.set(alias, `type ${alias} = ${names.map((each) => `"${each}"`).join(" | ")};\n`);
    return `\${${alias}}`;
  };

  /** @type {Map<string, string[]>} For each entry, the levels that have it. */
  const levelsOf = new Map();
  for (const [width, height] of sizes) {
    for (const [x, y] of cellsOf([width, height])) {
      const entry = `  ${letters(x)}${y}: \`${band("Columns", letters, x, width)}${band("Rows", String, y, height)}\`;\n`;
      levelsOf.set(entry, [...(levelsOf.get(entry) ?? []), `${width}x${height}`]);
    }
  }
  /** @type {Map<string, string>} */
  const parts = new Map();
  for (const [entry, levels] of levelsOf) {
    const part = `In${levels.join("And")}`;
    parts.set(part, `${parts.get(part) ?? ""}${entry}`);
  }

  const levels = sizes.map((size) => size.join("x"));
  /** @type {(level: string) => string[]} */
  const partsOf = (level) => [...parts.keys()].filter((part) => part.split(/In|And/).includes(level));
  return [
    `/** The \`neighborhood\` table of each level's grid, written out. */
export interface LevelNeighborhoods {\n${levels.map((level) => `  "${level}": AllOf${level};\n`).join("")}}\n`,
    levels.map((level) => `interface AllOf${level} extends ${partsOf(level).join(", ")} {}\n`).join(""),
    ...[...parts].map(([part, entries]) => `interface ${part} {\n${entries}}\n`),
    [...bands.values()].sort().join(""),
  ].join("\n");
}

/** @type {(size: Size) => string} */
function line([width]) {
  const cells = range(width, 1).map((x) => `\${Cells[\`${letters(x)}\${Row}\`]}`);
  return `  "a to ${letters(width + 1)}": \`${cells.join("")}\`;\n`;
}

/** @type {Size[]} The levels' boards. Any other size works too, but has its tables computed in types. */
const SIZES = [
  [9, 9],
  [16, 16],
  [30, 16],
];
/** @type {(name: string, subject: string, value: (x: number, y: number) => string | number) => string} */
function byCell(name, subject, value) {
  const [width, height] = [Math.max(...SIZES.map(([side]) => side)), Math.max(...SIZES.map(([, side]) => side))];
  const entries = cellsOf([width, height]).map(([x, y]) => /** @type {Entry} */ ([`${letters(x)}${y}`, value(x, y)]));
  return table(name, `${subject} of the largest level, which serves the others too.`, entries, {
    open: false,
    perLine: 10,
  });
}

const FEEDBACK = ["problem", "score", "note", "hint"];
const STATUS = ["status", "minesLeft"];
const sides = range(100, 1);

/** @type {Record<string, string[]>} */
const files = {
  "core/steps": [
    table("Next", "The numeral or the letters that come after: `9` to `10`, `z` to `aa`.", [
      ...range(101).map((n) => /** @type {Entry} */ ([n, n + 1])),
      ...sides.map((n) => /** @type {Entry} */ ([letters(n), letters(n + 1)])),
    ]),
    table("Previous", "The numeral or the letters that come before. Before `a` is the empty string.", [
      ...range(102).map((n) => /** @type {Entry} */ ([n, n - 1])),
      ...range(101, 1).map((n) => /** @type {Entry} */ ([letters(n), letters(n - 1)])),
    ]),
    table(
      "SmallTallies",
      "The tally of each numeral up to 100.",
      range(101).map((n) => [n, "*".repeat(n)]),
      { perLine: 1 },
    ),
  ],
  "random/digits": [
    xorTable(),
    shiftTable("ShiftedLeft", "`high` moves one bit to the left, and takes the top bit of `low`", "[low][high]", {
      carried: (low) => low >> 3,
      shifted: (high, bit) => ((high << 1) | bit) & 15,
    }),
    shiftTable("ShiftedRight", "`low` moves one bit to the right, and takes the last bit of `high`", "[high][low]", {
      carried: (high) => high & 1,
      shifted: (low, bit) => (bit << 3) | (low >> 1),
    }),
    table(
      "Shuffle",
      "A permutation of the hex digits that no xor or shift can undo: `3 ** d % 17 - 1`.",
      range(16).map((digit) => [hex(digit), hex((3 ** digit % 17) - 1)]),
    ),
    table(
      "BitsOfDigit",
      "The four bits of a hex digit.",
      range(16).map((digit) => [hex(digit), digit.toString(2).padStart(4, "0")]),
      { perLine: 4 },
    ),
    table(
      "DigitOfBits",
      "The hex digit of four bits.",
      range(16).map((digit) => [digit.toString(2).padStart(4, "0"), hex(digit)]),
      { perLine: 4 },
    ),
    table(
      "Ascii",
      "The code of each printable ASCII character, in hex.",
      range(95, 32).map((code) => [String.fromCharCode(code), hex(code, 2)]),
    ),
  ],
  "random/dice": [
    `/** The die for each side of a level: \`ComputedDie\`, written out. */\nexport interface LevelDice {\n${[...new Set(SIZES.flat())].map(die).join("")}}\n`,
  ],
  "board/neighborhoods": [neighborhoods(SIZES)],
  "board/places": [
    byCell("LevelColumns", "The `columnOf` table", (x) => letters(x)),
    byCell("LevelRows", "The `rowOf` table", (_, y) => y),
    byCell("LevelSlots", "The `slot` table", (x, y) => `${x % 3}${y % 3}`),
  ],
  "board/lines": [
    'import type { Table } from "../core/table.js";\n',
    `/** A whole row of each level: \`LineByCell\`, with its loop written out. */\nexport interface LevelLines<Cells extends Table, Row extends string> {\n${SIZES.map(line).join("")}}\n`,
  ],
  "board/axes": [
    table(
      "ColumnName",
      "The letters of a column, by its number from 1.",
      sides.map((n) => [n, letters(n)]),
    ),
    table(
      "ColumnNumber",
      "The number of a column, from 1, by its letters. No letters at all are 0.",
      range(101).map((n) => [letters(n), n]),
    ),
    table("Third", "The number of a row or column, modulo 3.", [
      ...sides.map((n) => /** @type {Entry} */ ([n, n % 3])),
      ...sides.map((n) => /** @type {Entry} */ ([letters(n), n % 3])),
    ]),
    table(
      "Fifth",
      "The same modulo 5, but the first four have 5 to 8. So any five in a line differ, even over a wrapped edge.",
      [String, letters].flatMap((name) => sides.map((n) => /** @type {Entry} */ ([name(n), n < 5 ? n + 4 : n % 5]))),
    ),
  ],
  "view/labels": [
    // TypeScript 7 prints properties in the order of their declarations, so these tables are in the hover's order.
    keys("FeedbackLabels", "What the game has to say, which comes first in a hover.", FEEDBACK),
    keys("StatusAbove", "How the game stands, above a tall board.", STATUS),
    labels("FirstLabels", "The lines of a level's board", 16),
    labels("Labels", "The lines of any board", 100),
    keys("StatusBelow", "How the game stands, below any other board.", STATUS),
    keys("AsciiLetters", "The letters of the header, as they are.", [" ", ...range(26, 1).map(letters)]),
    table(
      "EmojiLetters",
      "Letters as wide as an emoji. Two of them would join into a flag, so a zero-width space follows each.",
      [
        [" ", "➖"],
        ...range(26).map((n) => /** @type {Entry} */ ([letters(n + 1), `${String.fromCodePoint(0x1f1e6 + n)}\u200b`])),
      ],
      { open: false, perLine: 6 },
    ),
  ],
};

const HEADER = "// Written by scripts/tables.mjs (`npm run tables`). Change that script, not this file.\n";

for (const [name, tables] of Object.entries(files)) {
  const file = new URL(`../src/engine/${name}.generated.ts`, import.meta.url);
  const text = [HEADER, ...tables].join("\n");
  if (!process.argv.includes("--check")) writeFileSync(file, text);
  else if (readFileSync(file, "utf8").replaceAll("\r\n", "\n") !== text) {
    console.error(`src/engine/${name}.generated.ts is out of date: run \`npm run tables\``);
    process.exitCode = 1;
  }
}
