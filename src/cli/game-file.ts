import type { GameFile } from "../compiler/index.js";
import { type Decoded, decode } from "./encoding.js";
import { readFile } from "./files.js";

/** A game file as it was when it was read. The bytes tell, on saving, whether it has changed since. */
export interface SavedFile extends GameFile, Decoded {
  readonly bytes: Buffer;
}

export function readGameFile(path: string): SavedFile {
  const bytes = readFile(path);
  return { path, bytes, ...decode(bytes) };
}
