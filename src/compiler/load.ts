import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Failure } from "../failure.js";
import { classicCompiler } from "./classic.js";
import type { Compiler } from "./compiler.js";
import { nativeCompiler } from "./native.js";
import { COMPILER_OPTIONS, type CompilerOptions } from "./options.js";
import { stableApi, unstableApi } from "./snapshots.js";

const INSTALL = "npm install --save-dev typescript@latest";

/** Where an import of `name` from a file in `folder` leads, if anywhere. */
export function findPackage(name: string, folder: string): string | undefined {
  try {
    return createRequire(resolve(folder, "index.js")).resolve(`${name}/package.json`);
  } catch {
    return undefined;
  }
}

/** Why the native compiler did not start, and what to do. */
function whyNoStart({ code, message }: NodeJS.ErrnoException): string {
  const library = "add typescript@6 to the project, which is plain JavaScript";
  const runtime = process.versions.bun ? "Bun" : process.versions.deno ? "Deno" : undefined;
  if (runtime) return `cannot be asked for a board under ${runtime}. Run this command with Node, or ${library}`;
  if (code === "ERR_PACKAGE_PATH_NOT_EXPORTED") return `is too early a prerelease to have an API. Run: ${INSTALL}`;
  return `did not start: ${message.split("\n")[0]}\nInstall it again, with its optional dependencies, or ${library}`;
}

/**
 * Starts the TypeScript that serves `folder`; failing that, the working folder's, then the one beside this package.
 * `changes` are to the options that games are played with.
 */
export async function loadCompiler(folder: string, changes: CompilerOptions = {}): Promise<Compiler> {
  const folders = [folder, ".", fileURLToPath(new URL(".", import.meta.url))];
  const manifest = folders.map((each) => findPackage("typescript", each)).find(Boolean);
  if (!manifest) throw new Failure(`TypeScript computes the boards, and it is not installed. Run: ${INSTALL}`);

  const require = createRequire(manifest);
  const { name, version, exports }: { name: string; version: string; exports?: object } = require(manifest);
  const [major = 0, minor = 0] = version.split(".").map(Number);
  const options = { ...COMPILER_OPTIONS, ...changes };

  if (major < 5 || (major === 5 && minor < 4)) {
    throw new Failure(`TypeScript ${version} is too old. Use 5.4 or later: ${INSTALL}`);
  }
  if (major < 7) return classicCompiler(require(resolve(manifest, "..")), options);
  try {
    const load = (entry: string) => import(pathToFileURL(require.resolve(`${name}/${entry}`)).href);
    return nativeCompiler(version, await ("./sync" in Object(exports) ? stableApi : unstableApi)(load, options));
  } catch (error) {
    throw new Failure(`TypeScript ${version} ${whyNoStart(error as Error)}`, { cause: error });
  }
}

/** Runs `work` with the compiler that serves `folder`, and ends the compiler afterwards. */
export async function withCompiler<Result>(
  folder: string,
  work: (compiler: Compiler) => Result | Promise<Result>,
  changes?: CompilerOptions,
): Promise<Result> {
  const compiler = await loadCompiler(folder, changes);
  try {
    return await work(compiler);
  } finally {
    compiler.close();
  }
}
