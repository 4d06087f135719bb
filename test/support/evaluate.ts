// Evaluates types with the real compilers, into plain values.
import { join } from "node:path";
import { afterAll } from "vitest";
import { loadCompiler } from "../../src/compiler/index.js";
import { project } from "../compiler/projects.js";
import { packageOf } from "./workspace.mjs";

export const VERSIONS = ["5.4", "5.9", "6.0", "7.0", "7.1"];

/** The cases that a compiler runs. 7.1, the quickest, takes them all, and they are dealt round among the others. */
export function shareOf(version, cases) {
  const others = VERSIONS.filter((each) => each !== "7.1");
  return cases.filter((_, index) => version === "7.1" || others[index % others.length] === version);
}

const started = new Map();
afterAll(async () => {
  for (const each of started.values()) (await each).compiler.close();
});

async function start(version) {
  const folder = project(packageOf(version));
  return { compiler: await loadCompiler(folder), path: join(folder, "case.ts") };
}

/** Opens `text` as a file, and gives what `ask(program, path)` does. */
export async function inspect(version, text, ask) {
  if (!started.has(version)) started.set(version, start(version));
  const { compiler, path } = await started.get(version);
  return compiler.open([{ path, text }], (program) => ask(program, path));
}

/** The value of each type, in which `T` is the package. Bad input may break a constraint; any other error throws. */
export function evaluate(version, types) {
  const text = ['import type * as T from "typesweeper";', ...types.map((type, i) => `type Case${i} = ${type};`)].join(
    "\n",
  );
  return inspect(version, text, (program, path) => {
    const [error] = program.diagnostics(path).filter(({ code }) => ![2344, 2559, 2739, 2741].includes(code));
    if (error)
      throw new Error(`TS${error.code} on ${version}: ${error.message}\n${types[error.line - 2]?.slice(0, 2000)}`);
    return types.map((_, i) => program.value(path, `Case${i}`));
  });
}

/** A value as the type that spells it. */
export function literal(value) {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return `${value}`;
  return `{ ${Object.entries(value)
    .map(([key, each]) => `${JSON.stringify(key)}: ${literal(each)}`)
    .join("; ")} }`;
}

export const gameType = ({ setup, moves = "" }) => `T.Play<T.NewGame<${literal(setup)}>, ${literal(moves)}>`;
