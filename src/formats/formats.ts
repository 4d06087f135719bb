import { Failure } from "../compiler/failure.js";
import { textOf } from "./bytes.js";
import { fixedGame, gameFileText } from "./game-text.js";
import { grid } from "./grid.js";
import type { Importer, Input } from "./importer.js";
import { mbf } from "./mbf.js";
import { rawvf } from "./rawvf.js";
import { tatham } from "./tatham.js";
import { type ImportedGame, verify } from "./verify.js";

/** The first that recognizes an input reads it, so the formats with the surest signs come first. */
const IMPORTERS: readonly Importer[] = [rawvf, tatham, mbf, grid];

const MAX_LINES = 1_000_000;

function inputOf(bytes: Uint8Array): Input {
  const text = textOf(bytes);
  // DOS ends a text file with a Ctrl+Z.
  const body = text.endsWith("\x1a") ? text.slice(0, -1) : text;
  const lines = body.split(/\r?\n|\r/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw new Failure(`too many lines; the limit is ${MAX_LINES}`);
  return { bytes, lines, isBinary: /[^\P{Cc}\t\n\r\f\x80-\x9f]/u.test(body) };
}

/** The games in a file of any known format, which is told from the content. */
export async function importGames(source: Uint8Array | string): Promise<ImportedGame[]> {
  const input = inputOf(typeof source === "string" ? new TextEncoder().encode(source) : source);
  const importer = IMPORTERS.find((each) => each.recognizes(input));
  if (importer) return (await importer.read(input)).map((reading) => verify(importer.name, reading));
  if (input.lines.every((line) => line.trim() === "")) throw new Failure("is empty");
  const names = new Intl.ListFormat("en", { type: "disjunction" }).format(IMPORTERS.map(({ name }) => name));
  throw new Failure(`unknown format; expected ${names}`);
}

/** The text of a game file for what another program saved. `mines` is the total of a position that does not give it. */
export async function importFile(
  source: Uint8Array | string,
  _: { mines?: number } = {},
): Promise<{ text: string; games: ImportedGame[] }> {
  const games = await importGames(source);
  const nameOf = (index: number): string => (games.length > 1 ? `Game${index + 1}` : "Game");
  return { text: gameFileText(games.map(({ setup, moves }, index) => fixedGame(nameOf(index), setup, moves))), games };
}
