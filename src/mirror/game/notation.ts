/** From moves as people type them to verbs and cells. Outside the types, this is the only grammar of moves. */
import type { SweepWord, Verb as VerbWord } from "../../engine/moves/notation.js";
import { cellAt, columnName, coordinates, type Grid, isOn } from "./grid.js";
import { isWhole, join, type Refusal, refuse } from "./input.js";
import { LIMITS } from "./limits.js";
import * as say from "./messages.js";
import { length } from "./text.js";

export type Verb = "reveal" | "flag" | "chord";

const SWEEPS: readonly string[] = ["*", "sweep"] satisfies SweepWord[];

export interface Move {
  readonly verb: Verb | "sweep";
  /** `""` for a sweep. */
  readonly cell: string;
}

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

/** The verb that a word or a mark stands for, if it is one. */
export const verbOf = (word: string): Verb | undefined => VERBS.get(word.toLowerCase());

/** White space, commas and semicolons separate words. A `?` is a word of its own wherever it stands. */
const WORD = /\?|[^\s,;?]+/g;

/** In a live game, so is a `%`. */
const LIVE_WORD = /[?%]|[^\s,;?%]+/g;

/** One move, good or bad, and where it stands in the text. */
export interface Token {
  /** As written, but with one space between a verb and the word after it. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export interface Script {
  /** The moves that are played. `moves[0]` is what a problem calls move 1. */
  readonly moves: readonly Token[];
  /** Whether the last word is `?`. That is the only way to ask for a hint. */
  readonly asksForHint: boolean;
  /** In a live game, the move that is still being typed. */
  readonly unfinished?: Token | undefined;
}

/**
 * Splits a text into moves: `"e5, flag  a1 ?"` holds `e5` and `flag a1`, and asks for a hint.
 *
 * `Play` reads it `"plain"`: a `?` before the end is a move, and a bad one. `LiveGame` reads it `"live"`: such a `?` is
 * skipped, as is any `%`, and the last move is unfinished until one of them or a separator follows it.
 */
export function tokenize(text: string, reading: "plain" | "live" = "plain"): Script {
  const words = [...text.matchAll(reading === "live" ? LIVE_WORD : WORD)].map(({ 0: word, index }) => ({
    text: word,
    start: index,
    end: index + word.length,
  }));

  if (reading === "plain") {
    const moves = joinVerbs(words);
    const asksForHint = moves.at(-1)?.text === "?";
    return { moves: asksForHint ? moves.slice(0, -1) : moves, asksForHint };
  }

  const moves = joinVerbs(words.filter((word) => word.text !== "?" && word.text !== "%"));
  const last = moves.at(-1);
  const unfinished = last && (last.end === text.length || verbOf(last.text)) ? moves.pop() : undefined;
  return { moves, asksForHint: words.at(-1)?.text === "?", unfinished };
}

/** Makes one token of each verb and the word after it. */
function joinVerbs(words: readonly Token[]): Token[] {
  const moves: Token[] = [];
  for (const word of words) {
    const verb = verbOf(moves.at(-1)?.text ?? "") && moves.pop();
    moves.push(verb ? { text: `${verb.text} ${word.text}`, start: verb.start, end: word.end } : word);
  }
  return moves;
}

/** The script of a string or a list of strings, of at most `most` characters. */
export function readScript(moves: unknown, most: number): Script | Refusal {
  if (typeof moves !== "string" && !Array.isArray(moves)) return refuse(say.notMoves(moves));
  if (typeof moves !== "string" && moves.length > LIMITS.items) return refuse(say.tooManyItems);
  const text = typeof moves === "string" ? moves : join(say.eachItemOfMoves, moves, " ");
  if (typeof text !== "string") return text;
  return length(text) > most ? refuse(say.movesTooLong(most)) : tokenize(text);
}

/** The verb of a token, and in lower case what should be its cell: `"!E5"` gives `["flag", "e5"]`. */
export function splitMove(token: string): [verb: Move["verb"], cell: string] {
  const text = token.toLowerCase();
  if (SWEEPS.includes(text)) return ["sweep", ""];
  const [word = "", cell = text] = text.includes(" ") ? text.split(" ") : (/^([!+])(.*)/.exec(text)?.slice(1) ?? []);
  return [verbOf(word) ?? "reveal", cell];
}

/** The move that a token stands for on this grid. */
export function readMove(grid: Grid, token: string): Move | Refusal {
  if (verbOf(token)) return refuse(say.needsCell(token.toLowerCase()));
  if (token === "?") return refuse(say.earlyQuestion);
  const [verb, cell] = splitMove(token);
  return verb === "sweep" ? { verb, cell } : readCell(grid, verb, cell);
}

/** Letters, then digits. */
export const looksLikeCell = (text: string): boolean => text.length <= LIMITS.quote && /^[a-z]+\d+$/.test(text);

/** A move on the cell named in lower case by `text`, whose row may have zeros in front. */
export function readCell(grid: Grid, verb: Verb, text: string): Move | Refusal {
  if (!looksLikeCell(text)) return refuse(say.notAMove);
  const [x, y] = coordinates(text);
  return isOn(grid, x, y)
    ? { verb, cell: cellAt(x, y) }
    : refuse(say.offBoard(columnName(grid.width - 1), grid.height));
}

export function readPair(grid: Grid, verb: Verb, x: number, y: number): Move | Refusal {
  if (isWhole(x) && isWhole(y) && isOn(grid, x, y)) return { verb, cell: cellAt(x, y) };
  return refuse(say.pairOffBoard(grid.width, grid.height));
}
