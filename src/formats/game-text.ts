// Our own format: the text of a game file.
import { printable } from "./printable.js";

/** Plain data that can be written as a type. */
export type Literal = string | number | boolean | readonly Literal[] | { readonly [key: string]: Literal | undefined };

const MOVES_PER_LINE = 20;
const PRETTIER_WIDTH = 80;

/** Writes a value as a type on one line. Text always lands inside quotes, whatever it holds. */
export function typeText(value: Literal): string {
  if (typeof value !== "object") return printable(JSON.stringify(value));
  if (Array.isArray(value)) return `[${value.map(typeText).join(", ")}]`;
  const properties = Object.entries(value).flatMap(([key, each]) =>
    each === undefined ? [] : [`${/^[a-z]+$/i.test(key) ? key : typeText(key)}: ${typeText(each)}`],
  );
  return `{ ${properties.join("; ")} }`;
}

const tupleLines = (items: readonly string[], indent: string): string =>
  `[\n${items.map((item) => `${indent}  ${typeText(item)},\n`).join("")}${indent}]`;

/** A board with its mines, perhaps half played; or what a player sees of one, with the mine total. */
export type FixedSetup =
  | { readonly layout: readonly string[]; readonly position?: readonly string[]; readonly mines?: never }
  | { readonly position: readonly string[]; readonly mines: number; readonly layout?: never };

/** A fixed board is written one row a line, so that it looks like itself. Prettier would join short rows. */
export function fixedGame(name: string, setup: FixedSetup, moves: readonly string[]): string {
  const keys = Object.entries(setup).map(
    ([key, value]) => `    ${key}: ${typeof value === "number" ? value : tupleLines(value, "    ")};`,
  );
  const lines = Array.from({ length: Math.ceil(moves.length / MOVES_PER_LINE) }, (_, line) =>
    moves.slice(line * MOVES_PER_LINE, (line + 1) * MOVES_PER_LINE).join(" "),
  );
  return `// prettier-ignore
export type ${name} = Minesweeper<
  {
${keys.join("\n")}
  },
  ${lines.length > 1 ? tupleLines(lines, "  ") : typeText(lines.join(""))}
>;`;
}

export const gameFileText = (games: readonly string[]): string => `import type { Minesweeper } from "typesweeper";

// Hover over a game's name to see its board. To play, add moves to the text in its last quotes:
// e5 reveals a cell, !e5 flags it, +e5 chords, * sweeps, and a final ? asks for a hint.
${games.join("\n\n")}
`;

/** On one line if Prettier would leave it there, and else a key a line. */
function setupLines(setup: Literal): string {
  const line = `  ${typeText(setup)},`;
  if (line.length <= PRETTIER_WIDTH) return line;
  const keys = Object.entries(setup).filter(([, value]) => value !== undefined);
  return `  {\n${keys.map(([key, value]) => `    ${key}: ${typeText(value)};\n`).join("")}  },`;
}

/** A generated game. Its moves have lines of their own, so that a long game never scrolls sideways. */
export const hoverGame = (name: string, setup: Literal, moves: string, type = "Minesweeper"): string =>
  `export type ${name} = ${type}<\n${setupLines(setup)}\n  \`\n${moves && `  ${moves}`}\n  \`\n>;`;

export const hoverFileText = (setup: Literal, moves: string): string => gameFileText([hoverGame("Game", setup, moves)]);
