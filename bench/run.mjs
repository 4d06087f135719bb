// npm run bench [-- --quick] [--compiler 5.9] [--case TEXT] [--runs N]: prints the tables of docs/performance.md.
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { boardFile, IMPORT } from "../test/support/games.mjs";
import { Workspace } from "../test/support/workspace.mjs";
import { CASES, PLAYED } from "./cases.mjs";
import { click, hovers, instantiations, liveKeystroke, stages } from "./measure.mjs";
import { buildFirstRelease, FIRST_RELEASE } from "./release.mjs";
import { printHead, printRow, ratio } from "./table.mjs";

const { values } = parseArgs({
  options: {
    quick: { type: "boolean" },
    compiler: { type: "string", multiple: true },
    case: { type: "string" },
    runs: { type: "string" },
  },
});
const versions = /** @type {import("../test/support/workspace.mjs").Version[]} */ (
  values.compiler ?? (values.quick ? ["7.1"] : ["6.0", "7.1"])
);
const chosen = values.case ?? (values.quick ? "flags and chords" : "");
const runs = Number(values.runs ?? (values.quick ? 3 : 0));

const cases = CASES.filter(({ name }) => name.includes(chosen)).map(({ name, type, edits }) => ({
  name,
  text: boardFile(type()),
  edits: runs || edits,
}));
const played = PLAYED.filter(({ name }) => cases.some((each) => each.name === `${name}, flags and chords`));
const EMPTY = { name: "Empty file", text: 'export {};\ntype Board = { status: "" };\n', edits: runs || 5 };

const UNUSED = { ...EMPTY, name: "Import alone", text: `${IMPORT}\ntype Board = { status: T.Bit | "" };\n` };

/** How many of a game's last keys, and of its last clicks, are timed. */
const LAST = runs || 7;

const [today, first] = [new Workspace(), new Workspace(buildFirstRelease())];
try {
  console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}.`);
  console.log(`"First" is the first release, ${FIRST_RELEASE}, in the same run.`);

  printHead("Instantiations", ["Game", "Today", "First", "Ratio"]);
  for (const { name, text } of cases) {
    const [now, before] = [instantiations(today, text), instantiations(first, text)];
    printRow([name, now, before, ratio(now, before)]);
  }

  printHead("Instantiations by stage", ["Won with flags and chords", "Moves", "Placing", "Playing", "Drawing"]);
  for (const game of played) printRow([game.name, game.moves.length, ...stages(today, game)]);

  for (const version of versions) {
    const columns = ["Edit to hover, ms", "First", "Ratio", "Cold hover, ms", "First", "Peak, MB", "First"];
    printHead(`The hover on TypeScript ${version}`, ["Game", ...columns]);
    for (const { name, text, edits } of [EMPTY, UNUSED, ...cases]) {
      const [now, before] = await hovers([today, first], version, text, edits);
      if (!now || !before) continue;
      const edit = [now.edit, before.edit, ratio(now.edit, before.edit)];
      printRow([name, ...edit, now.cold, before.cold, now.megabytes, before.megabytes]);
    }
  }

  const columns = ["TypeScript", "Key to live board, ms", "Click on a kept checker, ms", "Click by replay, ms"];
  printHead("The last moves of a game", ["Won with flags and chords", ...columns]);
  for (const version of versions) {
    for (const game of played) {
      const { kept, replayed } = await click(today, version, game, LAST);
      printRow([game.name, version, await liveKeystroke(today, version, game, LAST), kept, replayed]);
    }
  }
} finally {
  today.close();
  first.close();
}
