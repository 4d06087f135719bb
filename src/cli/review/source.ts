import type { GameFile } from "../../compiler/index.js";
import { Failure } from "../../failure.js";
import { textOf } from "../../formats/bytes.js";
import { importFile, NeedsMineTotal } from "../../formats/index.js";
import { about } from "../files.js";
import { openSource } from "../import/source.js";

/** No format of another program has an import or a type alias in it. */
const TYPESCRIPT = /["']typesweeper["']|^(export )?type \w+ =/m;

/** A game file as it is, and anything else as `import` would write it. Nothing is written to the disk. */
export async function openGameFile(source: string): Promise<{ name: string; file: GameFile }> {
  const { name, content } = await openSource(source);
  const path = name === source && typeof content !== "string" ? source : "review.ts";
  const text = typeof content === "string" ? content : textOf(content);
  if (/\.[cm]?tsx?$/i.test(path) || TYPESCRIPT.test(text)) return { name, file: { path, text } };

  const imported = await about(name, () =>
    importFile(content).catch((error) => {
      throw error instanceof NeedsMineTotal ? new Failure("is a position, so it has no moves to review") : error;
    }),
  );
  return { name, file: { path, text: imported.text } };
}
