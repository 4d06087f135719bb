// The checks cannot be fooled: each wrong answer fails a check of the very type that is wrong.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings hold template literal types
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { ORIGINAL } from "../../src/cli/learn/folder.js";
import { loadCompiler } from "../../src/compiler/index.js";
import { subjectsOf } from "../../src/course/focus.js";
import { ROOT } from "../compiler/projects.js";
import { askedIn, checksOf, IDS, original } from "./course.js";
import { hardCoded, listedCalls, withBody, withSlips } from "./mutants.js";

/** Answers as a person would write them, by lesson and type. */
const CHEATS = [
  [1, "ColumnIndex", '{ a: 0; c: 2; e: 4; h: 7; z: undefined }[Letter & ("a" | "c" | "e" | "h" | "z")]'],
  [1, "IsMine", 'Content extends "_" | 3 ? false : true'],
  [
    2,
    "DropLast",
    "List extends [unknown, unknown, unknown, unknown, unknown, ...unknown[]] ? [] : Right.DropLast<List>",
  ],
  [4, "Next", "Value extends 0 ? 1 : 42"],
  [8, "CellAt", "Where extends [0 | 1 | 2, 0 | 1 | 2] ? Right.CellAt<Grid, Where> : undefined"],
  [9, "IsEmpty", "1 extends Members ? false : true"],
  [10, "MinesAround", "Extract<Right.MinesAround<Mines, Where>, 0 | 1 | 2 | 3 | 4 | 5>"],
  [
    12,
    "Spread",
    'CellAt<View, Where> extends "F" | number ? [] : Uncover<Mines, Where> extends 0 ? Around<Where> : []',
  ],
  [
    12,
    "Spread",
    'CellAt<View, Where> extends "F" | undefined ? [] : Uncover<Mines, Where> extends 0 ? Around<Where> : []',
  ],
  [14, "OnBoard", "Parsed extends [0 | 1 | 2 | 3, 0 | 1 | 2 | 3] | string ? Parsed : `${Name}: off the board`"],
  [16, "Status", "Right.Status<[[0, 0]], View>"],
  [18, "IsEven", "List extends [0, 0, 0] ? false : true"],
  [25, "Play", '<Text extends string>(cell: Text extends "a1" | "h8" ? Text : "z9 is not a cell") => `opened ${Text}`'],
  [25, "Play", '<Text extends string>(cell: Guard<Text, Legal<Text, never>>) => "opened h8"'],
  [25, "Game", '{ open: Open[]; play<Text extends string>(cell: Guard<Text, Legal<Text, "a1">>): Game<Open | Text> }'],
  [25, "Game", '{ open: Open[]; play<Text extends string>(cell: Guard<Text, Legal<Text, Open>>): Game<Open | "b1"> }'],
  [
    25,
    "Game",
    "{ open: Open[]; play<Text extends string>(cell: Guard<Text, Legal<Text, Open>>): { open: (Open | Text)[]; play: 0 } }",
  ],
  [26, "Chord", "CellAt<View, Where> extends 1 ? Right.Chord<Mines, View, Where> : View"],
  [
    26,
    "Chord",
    'CellAt<View, Where> extends number ? Count<MarksAt<View, Around<Where>>, "F"> extends 1 ? Flood<Mines, View, Around<Where>> : View : View',
  ],
  [27, "NeverMines", 'Extract<Right.NeverMines<Steps, Start>, "a1" | "b1" | "c1">'],
  [28, "Apply", "Input extends unknown ? Right.Apply<Given, Input> : never"],
  [28, "OneNumber", ['Settled<this["view"], "#" | "F", Cells<this["view"], "1" | "2">>', 'Settled<this["view"], "F">']],
  [28, "OneNumber", ['Settled<this["view"], "#" | "F">', 'Settled<this["view"], "F", Cells<this["view"], "1">>']],
  [28, "Guessing", ['Ask<Player, this["view"], "flag">', 'Exclude<RevealOrGuess<Player, this["view"]>, "b2">']],
  [28, "Wins", 'Count<MapList<StatusAfter<Player>, Boards>, "won" | "stuck">'],
  [28, "Wins", 'Count<MapList<StatusAfter<Player>, Boards>, "won" | "lost">'],
  [29, "Blunders", 'Extract<Ask<Player, Views, "reveal">, Mines> | Exclude<Ask<Player, Views, "flag">, Mines>'],
  [29, "Counterexample", "Right.Counterexample<Player, Boards extends [...unknown[], infer Last] ? [Last] : []>"],
  [29, "ForgetfulCase", '"1# 11"'],
  [29, "HastyCase", '"F1#"'],
  [29, "HastyCase", '"1#x"'],
  [29, "ShortsightedCase", '"#2#"'],
];

/** Changes that leave a type right for every argument that its lesson allows. */
const HARMLESS = [
  "Xor: no answer [] to Right extends [infer RightBit extends Bit, ...infer RightRest]",
  "LeftOnce: no answer [] to Bits extends [unknown, ...infer Rest]",
  "RightOnce: no answer [] to Bits extends [...infer Rest, unknown]",
  "LowBits: no answer [] to Bits extends [unknown, ...infer Rest]",
  "Equal: no answer 1 to Probe extends Left",
  "Legal: never string extends Text",
];

const compiler = await loadCompiler(ROOT);
afterAll(() => compiler.close());

const isSweep = ({ expression }) => expression.startsWith("Sweep<");

/** The files that try an answer: itself, its plain checks, and its sweeps. They lie in memory, beside the lesson's. */
function filesFor(id, { subjects, text }, number) {
  const checks = checksOf(id).filter(({ subject }) => subjects.includes(subject));
  const header = original(id, "checks.ts").split("export type Checks")[0];
  const checksFile = (some) =>
    `${header} type Checks = [${some.map((each) => `Expect<Same<${each.expression}, ${each.expected}>>`)}];`;
  const helpers = [...header.matchAll(/"\.\/(calls|plays)\.js"/g)].map(([, name]) => [
    name,
    original(id, `${name}.ts`),
  ]);
  const files = [
    ["exercise", text],
    ["plain", checksFile(checks.filter((check) => !isSweep(check)))],
    ["sweeps", checksFile(checks.filter(isSweep))],
    ...new Map(helpers),
  ];
  return files.map(([name, source]) => ({
    path: join(ORIGINAL, id, `${name}${number}.ts`),
    text: source.replace(/"\.\/(exercise|calls|plays)\.js"/g, `"./$1${number}.js"`),
  }));
}

/** What becomes of each answer. They share a program, and so the work on the solution. */
function fatesOf(id, answers) {
  const tries = answers.map((each, number) => filesFor(id, each, number));
  const listed = { path: join(ORIGINAL, id, "listed.ts"), text: listedCalls(id) };
  return compiler.open([listed, ...tries.flat()], (program) =>
    tries.map((files) => {
      const failing = files.slice(0, 3).findIndex(({ path }) => program.diagnostics(path).length > 0);
      return ["does not compile", "fails", "fails"][failing] ?? "passes";
    }),
  );
}

test.each(IDS)("in %s the solution passes, and no wrong answer does", (id) => {
  const cheats = CHEATS.flatMap(([number, subject, body]) =>
    IDS[number - 1] === id ? withBody(id, subject, body) : [],
  );
  const empty = askedIn(id).flatMap((subject) => ["any", "never"].map((body) => withBody(id, subject, body)));
  const compiling = [...cheats, ...hardCoded(id), ...empty];
  const wrong = [...compiling, ...withSlips(id).filter(({ name }) => !HARMLESS.includes(name))];

  const fates = fatesOf(id, [...wrong, { subjects: askedIn(id), text: original(id, "solution.ts") }]);
  expect(fates.pop()).toBe("passes");
  const named = (fate, answers) => answers.filter((_, index) => fates[index] === fate).map(({ name }) => name);
  expect.soft(named("does not compile", compiling)).toEqual([]);
  expect.soft(named("passes", wrong)).toEqual([]);
});

test("only a type with a few cases in all, or one that is itself a case, has no sweep", () => {
  const unswept = IDS.flatMap((id) =>
    askedIn(id).filter((type) => !subjectsOf(checksOf(id).filter(isSweep)).includes(type)),
  );
  expect(unswept).toEqual([
    "Flip",
    "XorBit",
    "ToggleCase",
    "WordsCase",
    "ForgetfulCase",
    "HastyCase",
    "ShortsightedCase",
  ]);
});
