/** From moves as people type them to verbs and cells. */
import type { EarlyQuestion, Move, NeedsCell, NotAMove, OffBoard, Verb, VerbWord } from "../engine/game/notation.js";
import type { MovesKinds, MovesTooLong } from "../engine/game/script.js";
import type { PairOffBoard } from "../engine/game/single.js";
import { cellAt, columnName, coordinates, type Grid, isOn } from "./grid.js";
import { isRefusal, isWhole, join, length, mustBe, type Refusal, refuse } from "./input.js";

const VERBS: ReadonlyMap<string, Verb> = new Map(
  Object.entries({
    reveal: "reveal",
    r: "reveal",
    flag: "flag",
    f: "flag",
    "!": "flag",
    chord: "chord",
    c: "chord",
    "+": "chord",
  } satisfies Record<VerbWord, Verb>),
);

/** The text of each move, with a verb and the word after it as one. A final `?` is no move. */
export function readScript(moves: unknown, most: number): string[] | Refusal {
  const text = Array.isArray(moves) ? join("each item of moves", moves, " ") : moves;
  if (Array.isArray(moves) && isRefusal(text)) return text;
  if (typeof text !== "string")
    return refuse(mustBe("moves", "a string or a tuple of strings" satisfies MovesKinds, moves));
  if (length(text) > most)
    return refuse<MovesTooLong<string>>(`moves must be at most ${most} characters long in this game`);

  const words = text
    .replaceAll("?", " ? ")
    .split(/[\s,;]+/)
    .filter((word) => word !== "");
  const script: string[] = [];
  for (const word of words) {
    const followsVerb = VERBS.has(script.at(-1)?.toLowerCase() ?? "");
    script.push(followsVerb ? `${script.pop()} ${word}` : word);
  }
  return script.at(-1) === "?" ? script.slice(0, -1) : script;
}

export function readMove(grid: Grid, written: string): Move | Refusal {
  const text = written.toLowerCase();
  if (VERBS.has(text)) return refuse<NeedsCell<string>>(`needs a cell after it, as in ${text} a1`);
  if (text === "?") return refuse<EarlyQuestion>("asks for a hint, which only works at the very end");
  const [word = "", cell = text] = text.includes(" ") ? text.split(" ") : (/^([!+])(.*)/.exec(text)?.slice(1) ?? []);
  return readCell(grid, VERBS.get(word) ?? "reveal", cell);
}

export function readCell(grid: Grid, verb: Verb, text: string): Move | Refusal {
  if (text.length > 40 || !/^[a-z]+\d+$/.test(text)) {
    return refuse<NotAMove>("is not a move: write a1 to reveal, !a1 to flag or +a1 to chord");
  }
  const [x, y] = coordinates(text);
  if (isOn(grid, x, y)) return { verb, cell: cellAt(x, y) };
  return refuse<OffBoard<string, string>>(
    `is off the board: columns are a to ${columnName(grid.width - 1)}, rows 1 to ${grid.height}`,
  );
}

export function readPair(grid: Grid, verb: Verb, x: number, y: number): Move | Refusal {
  if (isWhole(x) && isWhole(y) && isOn(grid, x, y)) return { verb, cell: cellAt(x, y) };
  return refuse<PairOffBoard<number, number>>(
    `is off the board: x is a whole number from 0 and below ${grid.width}, y from 0 and below ${grid.height}`,
  );
}
