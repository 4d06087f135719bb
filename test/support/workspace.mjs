// A user's project in a scratch folder, with this checkout's dist/ installed, and the real compilers to run on it.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** @typedef {"5.4" | "5.9" | "6.0" | "7.0" | "7.1"} Version */

/**
 * The name under which a compiler is installed here.
 * @type {(version: Version) => string}
 */
export const packageOf = (version) => (version === "7.1" ? "typescript" : `typescript-${version}`);

/** @type {(version: Version) => boolean} */
export const isNative = (version) => version.startsWith("7.");

const require = createRequire(import.meta.url);

/**
 * The command line of a compiler's `tsc` or `tsserver`. From 7.0 on, one native program serves as both.
 * @type {(version: Version, program: "tsc" | "tsserver") => [command: string, ...args: string[]]}
 */
export function commandOf(version, program) {
  if (!isNative(version)) return [process.execPath, require.resolve(`${packageOf(version)}/lib/${program}.js`)];
  const beside = createRequire(require.resolve(`${packageOf(version)}/package.json`));
  const home = dirname(beside.resolve(`@typescript/typescript-${process.platform}-${process.arch}/package.json`));
  return [join(home, "lib", process.platform === "win32" ? "tsc.exe" : "tsc")];
}

export class Workspace {
  folder = realpathSync(mkdtempSync(join(tmpdir(), "typesweeper-user-")));
  file = join(this.folder, "game.ts");

  /** @param {string} home The package to install. */
  constructor(home = ROOT) {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      module: "nodenext",
      lib: ["es2022"],
      types: [],
    };
    writeFileSync(join(this.folder, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["game.ts"] }));
    writeFileSync(join(this.folder, "package.json"), '{ "type": "module" }');
    mkdirSync(join(this.folder, "node_modules"));
    symlinkSync(home, join(this.folder, "node_modules/typesweeper"), "junction");
  }

  /**
   * Runs `tsc` on one file. A native one runs on one thread, because each of its checkers counts for itself.
   * @param {Version} version
   * @param {string} text
   * @returns {{ errors: string[], instantiations: number, milliseconds: number }}
   */
  check(version, text) {
    writeFileSync(this.file, text);
    const [command, ...args] = commandOf(version, "tsc");
    const flags = ["--extendedDiagnostics", "--pretty", "false", ...(isNative(version) ? ["--singleThreaded"] : [])];
    const { stdout } = spawnSync(command, [...args, ...flags], {
      cwd: this.folder,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    /** @type {(name: string) => number} */
    const figure = (name) => Number(new RegExp(`^${name}: +([\\d.]+)`, "m").exec(stdout)?.[1]);
    return {
      errors: stdout.split("\n").filter((line) => line.includes("error TS")),
      instantiations: figure("Instantiations"),
      milliseconds: figure("Check time") * 1000,
    };
  }

  close() {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
