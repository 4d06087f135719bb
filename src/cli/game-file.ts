import type { Answers, GameFile, Value } from "../compiler/index.js";
import { type Decoded, decode } from "../formats/encoding.js";
import { readFile } from "./files.js";

/** A game file as it was when it was read. The bytes tell, on saving, whether it has changed since. */
export interface SavedFile extends GameFile, Decoded {
  readonly bytes: Buffer;
}

export function readGameFile(path: string): SavedFile {
  const bytes = readFile(path);
  return { path, bytes, ...decode(bytes) };
}

/** A game's moves as one text, whether they are a string or a tuple of strings. */
export const movesText = ({ moves }: Answers["input"]): string =>
  [moves]
    .flat()
    .filter((each: Value) => typeof each === "string")
    .join(" ");

/** In the words of the hover. */
export const describeHint = ({ cell, reason }: Answers["hint"]): string =>
  cell ? `hint: ${cell} is safe: ${reason}` : `hint: ${reason}`;
