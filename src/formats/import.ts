import { Failure } from "../failure.js";
import { avf } from "./avf.js";
import { board } from "./board.js";
import { textOf } from "./bytes.js";
import { discord } from "./discord.js";
import { evf } from "./evf.js";
import { fixedGame, gameFileText } from "./game-text.js";
import { grid } from "./grid.js";
import { checkBoardCount, type Importer, type ImportOptions, type Input } from "./importer.js";
import { codeInLink, decodeGame } from "./link.js";
import { hexMbf, mbf } from "./mbf.js";
import { printable } from "./printable.js";
import { pttacg } from "./pttacg.js";
import { rawvf } from "./rawvf.js";
import { refusalOf } from "./refused.js";
import { rmv } from "./rmv.js";
import { tatham } from "./tatham.js";
import { type ImportedGame, verify } from "./verify.js";

/** The first that recognizes an input reads it, so the formats with the surest signs come first. */
const IMPORTERS: readonly Importer[] = [rmv, avf, evf, mbf, rawvf, board, pttacg, tatham, hexMbf, discord, grid];

const MAX_LINES = 1_000_000;

/** Pasted text, or the bytes of a file. */
type Source = string | Uint8Array;

export interface ImportedFile {
  /** A game file. */
  readonly text: string;
  /** Its games. A playground link holds a finished file, so it lists none. */
  readonly games: readonly ImportedGame[];
}

function inputOf(source: Source, { mines }: ImportOptions = {}): Input {
  const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
  const text = textOf(bytes);
  // DOS ends a text file with a Ctrl+Z.
  const body = text.endsWith("\x1a") ? text.slice(0, -1) : text;
  const lines = body.split(/\r{0,2}\n|\r/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw new Failure(`too many lines; the limit is ${MAX_LINES}`);
  return { bytes, lines, mines, isBinary: /[^\P{Cc}\t\n\r\f\x80-\x9f]/u.test(body) };
}

async function gamesIn(input: Input, options: ImportOptions = {}): Promise<ImportedGame[]> {
  const refusal = refusalOf(input);
  if (refusal) throw new Failure(refusal);
  const importer = IMPORTERS.find((each) => each.recognizes(input));
  if (!importer) {
    if (input.lines.every((line) => line.trim() === "")) throw new Failure("is empty");
    const names = new Intl.ListFormat("en", { type: "disjunction" }).format(IMPORTERS.map(({ name }) => name));
    throw new Failure(`unknown format; expected ${names}`);
  }

  const readings = await importer.read(input);
  if (readings.length === 0) throw new Failure(`looks like ${importer.name}, but holds no board`);
  checkBoardCount(readings.length);
  return readings.map((reading, index) => {
    try {
      return verify(importer.name, reading, options);
    } catch (error) {
      if (error instanceof Failure && readings.length > 1) error.message = `board ${index + 1}: ${error.message}`;
      throw error;
    }
  });
}

/** The games in a file of any known format, which is told from the content. A refusal is a `Failure`. */
export const importGames = async (source: Source, options?: ImportOptions): Promise<ImportedGame[]> =>
  gamesIn(inputOf(source, options), options);

/** The same as the text of a game file. This also opens a playground link. */
export async function importFile(source: Source, options?: ImportOptions): Promise<ImportedFile> {
  const input = inputOf(source, options);
  const code = codeInLink(input.lines);
  if (code !== undefined) return { text: (await decodeGame(code)).replace(/[^\t\r\n]+/g, printable), games: [] };

  const games = await gamesIn(input, options);
  const nameOf = (index: number): string => (games.length > 1 ? `Game${index + 1}` : "Game");
  return { text: gameFileText(games.map(({ setup, moves }, index) => fixedGame(nameOf(index), setup, moves))), games };
}

/** Whether a command's argument is itself a board or a link, and not the name of a file. */
export function isInlineSource(text: string): boolean {
  const input = inputOf(text);
  const isLink = /^https?:\/\//i.test(text) || codeInLink(input.lines) !== undefined;
  return isLink || refusalOf(input) !== undefined || [pttacg, tatham, hexMbf].some((each) => each.recognizes(input));
}
