import { existsSync } from "node:fs";
import { isInlineSource } from "../../formats/index.js";
import { about, readFile, readStandardInput } from "../files.js";

export interface OpenedSource {
  /** What messages call it. */
  readonly name: string;
  readonly content: string | Buffer;
}

/** What an argument stands for: standard input, a file, or text that reads as a board. A file comes before text. */
export async function openSource(source: string): Promise<OpenedSource> {
  if (source === "-") return { name: "standard input", content: await readStandardInput() };
  if (existsSync(source) || !isInlineSource(source))
    return { name: source, content: about(source, () => readFile(source)) };
  return { name: source.length > 40 ? `${source.slice(0, 40)}…` : source, content: source };
}
