// A user's project in a scratch folder, with this checkout's dist/ installed, and the real compilers to run on it.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** @typedef {"5.4" | "5.9" | "6.0" | "7.1"} Version */

const require = createRequire(import.meta.url);

/**
 * The command line of a compiler's `tsc` or `tsserver`. 7.1 is one native program that serves as both.
 * @type {(version: Version, program: "tsc" | "tsserver") => [command: string, ...args: string[]]}
 */
export function commandOf(version, program) {
  if (version !== "7.1") return [process.execPath, require.resolve(`typescript-${version}/lib/${program}.js`)];
  const home = dirname(require.resolve(`@typescript/typescript-${process.platform}-${process.arch}/package.json`));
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
   * Runs `tsc` on one file. 7.1 runs on one thread, because each of its checkers counts for itself.
   * @param {Version} version
   * @param {string} text
   * @returns {{ errors: string[], instantiations: number, milliseconds: number }}
   */
  check(version, text) {
    writeFileSync(this.file, text);
    const [command, ...args] = commandOf(version, "tsc");
    const flags = ["--extendedDiagnostics", "--pretty", "false", ...(version === "7.1" ? ["--singleThreaded"] : [])];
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
