// Prepares the folder that VS Code will open for a live board.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { Failure } from "../../failure.js";
import { decode } from "../encoding.js";
import { about, createFile, readFile, replaceFile } from "../files.js";
import { formatted } from "../formatter.js";
import { printable } from "../output.js";
import { liveSettings, type Merged, mergeSettings, type Setting, settingsText, THE_BOARD } from "./settings.js";

const PROJECT_MARKS = [".vscode", "package.json", ".git"];

/**
 * VS Code reads the settings of the folder that is open, and of no other. That is most likely the project round the
 * working folder, or round the file if that is elsewhere. The home folder's `.vscode` holds extensions, and is no mark.
 */
export function projectFolder(file: string): string {
  const start = resolve(file).startsWith(join(resolve(), sep)) ? resolve() : dirname(resolve(file));
  for (let folder = start; folder !== homedir() && folder !== dirname(folder); folder = dirname(folder)) {
    if (PROJECT_MARKS.some((mark) => existsSync(join(folder, mark)))) return relative(".", folder) || ".";
  }
  return relative(".", start) || ".";
}

function addToFile(path: string, wanted: readonly Setting[]): Merged {
  if (!existsSync(path)) {
    const merged = mergeSettings("", wanted);
    createFile(path, formatted(path, merged.text));
    return merged;
  }
  return about(path, () => {
    const bytes = readFile(path);
    const { text, encode } = decode(bytes);
    const merged = mergeSettings(text, wanted);
    if (merged.added.length > 0 && !replaceFile(path, bytes, encode(merged.text))) {
      throw new Failure("it was saved by another program meanwhile");
    }
    return merged;
  });
}

const isIgnoredByGit = (path: string): boolean =>
  spawnSync("git", ["check-ignore", "--quiet", basename(path)], { cwd: dirname(path) }).status === 0;

/** Adds what the live board in `file` needs to the folder's settings, and gives the lines that tell the user. */
export function prepareProject(folder: string, file: string): string[] {
  const path = join(folder, ".vscode", "settings.json");
  const wanted = liveSettings(/x$/i.test(file) ? "typescriptreact" : "typescript");
  const listed = (title: string, settings: readonly Setting[]): string[] =>
    settings.length === 0
      ? []
      : [title, ...settings.map(({ key, value, purpose }) => `  ${key}: ${JSON.stringify(value)}, for ${purpose}`)];

  try {
    const { added, declined } = addToFile(path, wanted);
    return [
      ...listed(`Added to ${printable(path)}, for all the folder's TypeScript files:`, added),
      ...listed(`Kept your own values in ${printable(path)}, where the board would have had:`, declined),
      ...(declined.some(({ purpose }) => purpose === THE_BOARD)
        ? ["The board does not show until you change that."]
        : []),
      ...(added.length > 0 && isIgnoredByGit(path)
        ? [`Git ignores ${printable(path)}, so a clone will show no board.`]
        : []),
    ];
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return [
      `${error.message}. It is left as it is.`,
      "The board shows once VS Code has these settings:",
      settingsText(wanted).trimEnd(),
    ];
  }
}
