import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** Compilers spell every path in full and with forward slashes, on Windows too. */
export const compilerPath = (path: string): string => resolve(path).replaceAll("\\", "/");

/** Where this package's modules are: `dist`, or `src` when it is run from there. */
export const OWN_FOLDER = compilerPath(fileURLToPath(new URL("..", import.meta.url)));

/** A module of this package: its declarations, or else its source. */
function own(module: string): string[] {
  const stem = `${OWN_FOLDER}/${module}`;
  return [existsSync(`${stem}.d.ts`) ? `${stem}.d.ts` : `${stem}.ts`];
}

/** The path and the text of each of this package's declaration files. */
export const ownDeclarations = (folder = OWN_FOLDER): (readonly [string, string])[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return ownDeclarations(path);
    return path.endsWith(".d.ts") ? [[path, readFileSync(path, "utf8")] as const] : [];
  });

/** Options as a tsconfig spells them. */
export type CompilerOptions = Readonly<Record<string, unknown>>;

/** The options that games are played with. */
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
  jsx: "preserve",
  moduleDetection: "force",
  allowImportingTsExtensions: true,
  paths: {
    typesweeper: own("index"),
    "typesweeper/mirror": own("mirror/index"),
    "typesweeper/step": own("compiler/step"),
  },
};
