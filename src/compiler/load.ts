import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Failure } from "../failure.js";
import { classicCompiler } from "./classic.js";
import type { Compiler } from "./compiler.js";
import { nativeCompiler } from "./native.js";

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

/** Starts the TypeScript that serves `folder`; failing that, the working folder's, then the one beside this package. */
export async function loadCompiler(folder: string): Promise<Compiler> {
  const folders = [folder, ".", fileURLToPath(new URL(".", import.meta.url))];
  const manifest = folders.map((each) => findPackage("typescript", each)).find(Boolean);
  if (!manifest) throw new Failure(`TypeScript computes the boards, and it is not installed. Run: ${INSTALL}`);

  const require = createRequire(manifest);
  const { name, version }: { name: string; version: string } = require(manifest);
  const [major = 0, minor = 0] = version.split(".").map(Number);
  const since = (first: number, second: number): boolean => major > first || (major === first && minor >= second);

  if (since(7, 1)) {
    return nativeCompiler(version, (entry) => require.resolve(`${name}/${entry}`)).catch((error) => {
      throw new Failure(`TypeScript ${version} ${whyNoStart(error)}`, { cause: error });
    });
  }
  if (since(5, 4) && !since(7, 0)) return classicCompiler(require(resolve(manifest, "..")));
  const fault = since(7, 0) ? "has no API to ask for a board" : "is too old";
  throw new Failure(`TypeScript ${version} ${fault}. Use 5.4 to 6.0, or 7.1 or later: ${INSTALL}`);
}

/** Runs `work` with the compiler that serves `folder`, and ends the compiler afterwards. */
export async function withCompiler<Result>(
  folder: string,
  work: (compiler: Compiler) => Result | Promise<Result>,
): Promise<Result> {
  const compiler = await loadCompiler(folder);
  try {
    return await work(compiler);
  } finally {
    compiler.close();
  }
}
