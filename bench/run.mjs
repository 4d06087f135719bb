// npm run bench [-- --write] [--counts] [--compiler 5.9] [--case TEXT] [--runs N]: the table of docs/performance.md.
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { ROOT, Workspace } from "../test/support/workspace.mjs";
import { CASES, MAIN } from "./cases.mjs";
import { click, hovers, instantiations, liveKeystroke } from "./measure.mjs";
import { head, row } from "./table.mjs";

/** @typedef {import("../test/support/workspace.mjs").Version} Version */

const { values } = parseArgs({
  options: {
    write: { type: "boolean" },
    counts: { type: "boolean" },
    compiler: { type: "string", multiple: true, default: ["6.0", "7.1"] },
    case: { type: "string", default: "" },
    runs: { type: "string" },
  },
});
const versions = /** @type {Version[]} */ (values.counts ? [] : values.compiler);
const cases = CASES.filter(({ name }) => name.includes(values.case));
if (cases.length === 0) throw new Error(`The cases are ${CASES.map(({ name }) => name).join("; ")}.`);

/**
 * One compiler at a time, so that neither slows the other.
 * @type {<Figure>(measure: (version: Version) => Promise<Figure>) => Promise<Figure[]>}
 */
async function onEach(measure) {
  const figures = [];
  for (const version of versions) figures.push(await measure(version));
  return figures;
}

/** @type {string[]} */
const lines = [];
/** @param {string} line */
function print(line) {
  console.log(line);
  lines.push(line);
}

const workspace = new Workspace();
try {
  print(`Measured on ${availableParallelism()} cores (${cpus()[0]?.model}), with Node ${process.versions.node}.\n`);
  print(head(["Game", "Instantiations", ...versions.map((version) => `${version}, ms`)]));
  /** @type {{ cold: number, megabytes: number }[]} */
  let starts = [];
  for (const { name, text, edits } of cases) {
    const file = text();
    const times = await onEach((version) => hovers(workspace, version, file, Number(values.runs ?? edits)));
    print(row([name, instantiations(workspace, file), ...times.map(({ edit }) => edit)]));
    if (name === MAIN.name) starts = times;
  }

  if (starts.length > 0) {
    const last = Number(values.runs ?? 7);
    print(row(["Expert, live board", "", ...(await onEach((each) => liveKeystroke(workspace, each, MAIN, last)))]));
    print(row(["Expert, click", "", ...(await onEach((each) => click(workspace, each, MAIN, last)))]));
    print(row(["Expert, cold start", "", ...starts.map(({ cold }) => cold)]));
    print(row(["Expert, memory", "", ...starts.map(({ megabytes }) => `${Math.round(megabytes)} MB`)]));
  }
} finally {
  workspace.close();
}

if (values.write) {
  const page = new URL("../docs/performance.md", import.meta.url);
  const table = /^Measured on .*\n\n(\|.*\n)+/m;
  writeFileSync(page, readFileSync(page, "utf8").replace(table, `${lines.join("\n")}\n`));
  execSync("npx biome format --write docs/performance.md", { cwd: ROOT });
}
