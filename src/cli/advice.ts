import { dirname } from "node:path";
import { findPackage } from "../compiler/index.js";
import { printable } from "./output.js";

/** A path as it must be typed in a shell. */
export const shellWord = (path: string): string =>
  printable(/^[\w./\\:-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`);

/** What to do with a new game file. The command needs nothing installed beside the file, but an editor does. */
export function nextSteps(file: string): string[] {
  const steps = [`Open it in your editor and hover over the game's name, or run: typesweeper play ${shellWord(file)}`];
  if (findPackage("typesweeper", dirname(file))) return steps;
  return [...steps, "The hover needs typesweeper installed there, from its tarball or its git URL."];
}
