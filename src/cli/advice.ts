import { delimiter, dirname } from "node:path";
import { findPackage } from "../compiler/index.js";
import { printable } from "./output.js";

/** A word as it must be typed in a shell. Double quotes suit Windows too, unless a shell would expand what is inside. */
export function shellWord(path: string): string {
  const bare = process.platform === "win32" ? /^[\w./\\:-]+$/ : /^[\w./:-]+$/;
  if (bare.test(path)) return path;
  const expands = process.platform !== "win32" && /["$`\\!]/.test(path);
  return printable(expands ? `'${path.replaceAll("'", "'\\''")}'` : `"${path}"`);
}

/** The same for a file that is an argument, where a leading dash would make it an option. */
export const shellPath = (path: string): string => shellWord(path.startsWith("-") ? `./${path}` : path);

/** This command as it must be typed here. Where it is not installed, `npx` would fetch a package of the same name. */
export function ownCommand(): string {
  if (findPackage("typesweeper", ".")) return "npx typesweeper";
  const script = process.argv[1] ?? "";
  // npm adds folders to the PATH that the user's shell does not have.
  const isOnPath = !process.env.npm_command && process.env.PATH?.split(delimiter).includes(dirname(script));
  return isOnPath ? "typesweeper" : `node ${shellWord(script)}`;
}

const NOT_INSTALLED =
  "An editor needs typesweeper installed there: run npm pack in its clone, and npm install --save-dev the .tgz file.";

/** The command needs nothing installed beside a file, but an editor does. */
export const installAdvice = (file: string): string[] =>
  findPackage("typesweeper", dirname(file)) ? [] : [NOT_INSTALLED];

/** What to do with a new game file. */
export function nextSteps(file: string, inEditor = "Open it in your editor and hover over the game's name."): string[] {
  return [inEditor, `Or play it in the terminal: ${ownCommand()} play ${shellPath(file)}`, ...installAdvice(file)];
}
