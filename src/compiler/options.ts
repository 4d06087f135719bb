import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** Compilers spell every path in full and with forward slashes, on Windows too. */
export const compilerPath = (path: string): string => resolve(path).replaceAll("\\", "/");

/** A module of this package: its declarations in `dist/`, or its source when run from `src/`. */
function own(module: string): string[] {
  const stem = compilerPath(fileURLToPath(new URL(`../${module}`, import.meta.url)));
  return [existsSync(`${stem}.d.ts`) ? `${stem}.d.ts` : `${stem}.ts`];
}

/** The options of every program, as a tsconfig would spell them. */
export const COMPILER_OPTIONS = {
  strict: true,
  noEmit: true,
  noErrorTruncation: true,
  skipLibCheck: true,
  target: "es2022",
  lib: ["es2022"],
  types: [],
  module: "preserve",
  moduleResolution: "bundler",
  moduleDetection: "force",
  allowImportingTsExtensions: true,
  paths: { typesweeper: own("index"), "typesweeper/mirror": own("mirror/index") },
};
