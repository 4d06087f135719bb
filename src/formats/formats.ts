import { Failure } from "../compiler/index.js";
import { decode } from "./encoding.js";
import { grid } from "./grid.js";
import type { ImportedGame, Importer, Input } from "./importer.js";
import { mbf } from "./mbf.js";
import { rawvf } from "./rawvf.js";
import { tatham } from "./tatham.js";

/** The first that recognizes an input reads it, so the formats with the surest signs come first. */
const IMPORTERS: readonly Importer[] = [rawvf, tatham, mbf, grid];

const MAX_LINES = 1_000_000;

function inputOf(bytes: Buffer): Input {
  const { text } = decode(bytes);
  // DOS ends a text file with a Ctrl+Z.
  const body = text.endsWith("\x1a") ? text.slice(0, -1) : text;
  const lines = body.split(/\r?\n|\r/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw new Failure(`too many lines; the limit is ${MAX_LINES}`);
  return { bytes, lines, isBinary: /[^\P{Cc}\t\n\r\f\x80-\x9f]/u.test(body) };
}

/** The games in a file of any known format, which is told from the content. */
export function importGames(bytes: Buffer): ImportedGame[] {
  const input = inputOf(bytes);
  const importer = IMPORTERS.find((each) => each.recognizes(input));
  if (importer) return importer.read(input);
  if (input.lines.every((line) => line.trim() === "")) throw new Failure("is empty");
  const names = new Intl.ListFormat("en", { type: "disjunction" }).format(IMPORTERS.map(({ name }) => name));
  throw new Failure(`unknown format; expected ${names}`);
}
