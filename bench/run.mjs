// npm run bench [-- --runs N] [--compiler 7.1] [--case TEXT]: prints the tables of docs/performance.md.
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { newGame } from "../dist/mirror/index.js";
import { BOARDS, boardFile, boardType, gameType, winningMoves } from "../test/support/games.mjs";
import { Workspace } from "../test/support/workspace.mjs";
import { sample, stages } from "./measure.mjs";

/** The two custom sizes take seconds, and vary less, so they get no more runs than this. */
const LARGE_RUNS = 3;

const { values } = parseArgs({
  options: {
    runs: { type: "string", default: "7" },
    compiler: { type: "string", multiple: true, default: ["5.9", "6.0", "7.1"] },
    case: { type: "string", default: "" },
  },
});
const versions = /** @type {import("../test/support/workspace.mjs").Version[]} */ (values.compiler);

/** @type {import("../test/support/games.mjs").Setup} */
const noGuess = { level: "expert", seed: 1, noGuess: true };
const boards = Object.entries(BOARDS)
  .filter(([name]) => name.includes(values.case))
  .map(([name, setup]) => ({ name, setup, moves: winningMoves(setup).join(" ") }));

/** @type {[name: string, text: string][]} */
const files = [
  ["Empty file", 'export {};\ntype Board = { status: "" };\n'],
  ...[
    ...boards.flatMap(({ name, setup, moves }) => [
      [`${name}, first click`, boardType(setup, "e5")],
      [`${name}, won`, boardType(setup, moves)],
    ]),
    ["Expert, hint", boardType({ level: "expert", seed: 1 }, "e5 ?")],
    ["No-guess Expert, first click", boardType(noGuess, "e5")],
    ["No-guess Expert, Solve", `T.Show<T.Solve<${gameType(noGuess, "e5")}>>`],
  ]
    .filter(([name = ""]) => name.includes(values.case))
    .map(([name = "", type = ""]) => /** @type {[string, string]} */ ([name, boardFile(type)])),
];

/** @type {(numbers: number[]) => number} */
const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)] ?? Number.NaN;

/** @type {(cells: (string | number)[]) => void} */
function printRow(cells) {
  const texts = cells.map((cell) => (typeof cell === "number" ? Math.round(cell).toLocaleString("en-US") : cell));
  console.log(`| ${texts.join(" | ")} |`);
}

/** @type {(title: string, columns: string[]) => void} */
function printHead(title, columns) {
  console.log(`\n### ${title}\n`);
  printRow(columns);
  printRow(columns.map((_, index) => (index === 0 ? "---" : "--:")));
}

const workspace = new Workspace();
try {
  console.log(
    `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}, median of ${values.runs}`,
  );
  for (const version of versions) {
    printHead(`TypeScript ${version}`, [
      "Game",
      "Instantiations",
      "Check, ms",
      "Peak, MB",
      "Cold hover, ms",
      "× empty",
      "Edit to hover, ms",
    ]);
    // Each run goes through all the files, so that a slow spell of the machine slows the floor too.
    const samples = files.map(() => /** @type {import("./measure.mjs").Sample[]} */ ([]));
    for (let run = 0; run < Number(values.runs); run++) {
      for (const [index, [name, text]] of files.entries()) {
        if (run < LARGE_RUNS || !name.includes("×")) samples[index]?.push(await sample(workspace, version, text));
      }
    }

    /** @type {(index: number, key: keyof import("./measure.mjs").Sample) => number} */
    const middle = (index, key) => median(samples[index]?.map((each) => each[key]) ?? []);
    for (const [index, [name]] of files.entries()) {
      const ratio = (middle(index, "cold") / middle(0, "cold")).toFixed(1);
      const figures = /** @type {const} */ (["instantiations", "check", "megabytes", "cold"]).map((key) =>
        middle(index, key),
      );
      printRow([name, ...figures, ratio, middle(index, "edit")]);
    }
  }

  printHead("Instantiations by stage", ["Won game", "TypeScript", "Placing", "Parsing", "Playing", "Drawing"]);
  for (const { name, setup, moves } of boards) {
    const { field, mines } = newGame(setup);
    const size = [field.grid.width, field.grid.height, mines];
    for (const version of versions) printRow([name, version, ...stages(workspace, version, setup, size, moves)]);
  }
} finally {
  workspace.close();
}
