// The first release, taken from git and built by its own script, to measure against.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../test/support/workspace.mjs";

export const FIRST_RELEASE = "3cbec19";

/** Gives the package's folder, which lasts until this process ends. */
export function buildFirstRelease() {
  const folder = mkdtempSync(join(tmpdir(), "typesweeper-release-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  try {
    execFileSync("git", ["archive", "--output", join(folder, "release.tar"), FIRST_RELEASE], { cwd: ROOT });
  } catch (cause) {
    throw new Error(`The benchmark needs commit ${FIRST_RELEASE}: in a shallow clone, git fetch --unshallow`, {
      cause,
    });
  }
  execFileSync("tar", ["-xf", "release.tar"], { cwd: folder });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  execFileSync(process.execPath, ["scripts/build.mjs"], { cwd: folder });
  return folder;
}
