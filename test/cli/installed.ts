import { spawnSync } from "node:child_process";
import { copyFileSync, cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { project, ROOT } from "../compiler/projects.js";

const { bin, dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** Copies the built package into a folder of its own, with no TypeScript beside it, as a global install may be. */
export function install() {
  const modules = join(project(), "node_modules");
  const home = join(modules, "typesweeper");
  cpSync(join(ROOT, "dist"), join(home, "dist"), { recursive: true });
  copyFileSync(join(ROOT, "package.json"), join(home, "package.json"));
  for (const name of Object.keys(dependencies)) {
    mkdirSync(dirname(join(modules, name)), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), join(modules, name), "junction");
  }
  return join(home, bin.typesweeper);
}

/** A user's folder, with the named compiler as its `typescript` and nothing else installed. */
export function user(command: string, compiler?: string) {
  const cwd = project(compiler);
  const env = { PATH: process.env.PATH };
  const run = (args: string[], input = "", extra = {}) =>
    spawnSync(process.execPath, [command, ...args], { cwd, input, encoding: "utf8", env: { ...env, ...extra } });
  return {
    cwd,
    env,
    run,
    write: (name: string, content: string | Buffer) => writeFileSync(join(cwd, name), content),
    read: (name: string) => readFileSync(join(cwd, name), "utf8"),
    boards: (name: string) => JSON.parse(run(["show", name, "--json"]).stdout),
  };
}

export const gameFile = (moves: string) => `import type { Minesweeper } from "typesweeper";
export type Game = Minesweeper<{ layout: ["*...", "....", "...*"] }, "${moves}">;
`;
