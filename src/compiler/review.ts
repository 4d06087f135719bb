/** A game looked back on, move by move. The compiler judges each on the board before it, and this only keeps count. */
import { cellAt, coordinates, splitMove } from "../mirror/internal.js";
import { type Board, isOver, isRisks, type Verdict } from "./answers.js";
import type { GameReader, Reading } from "./reader.js";

export interface ReviewedMove {
  /** Counted from 1, as in `Problem`. */
  readonly move: number;
  readonly text: string;
  /** A move that opens nothing has none. */
  readonly verdict?: Verdict | undefined;
  /**
   * Whether this began the game and did not lose it. On a `layout` the types call that a forced guess, but the programs
   * that record replays never let a first reveal lose, so it took no luck.
   */
  readonly isFirstReveal?: boolean;
  /** The cell, if the move put a flag where there is no mine. */
  readonly wrongFlag?: string;
  /** The move that took that flag off again, if one did. */
  readonly unflaggedAt?: number | undefined;
}

/** Why a move is worth a second look. */
export interface Doubt {
  readonly label: Exclude<Verdict["kind"], "safe"> | "wrong flag";
  readonly reason: string;
  readonly cell: string;
}

function symbolAt({ rows }: Board, cell: string): string {
  const [x, y] = coordinates(cell);
  return rows[y]?.[x] ?? "";
}

/** The cell of a move that toggles a flag: `"F A01"` gives `"a1"`. */
function flaggedBy(text: string): string | undefined {
  const [verb, cell] = splitMove(text);
  return verb === "flag" ? cellAt(...coordinates(cell)) : undefined;
}

/** Those of `cells` that the last board shows or proves to have no mine. To ask the layout would spoil a game in play. */
function mineFreeAmong(reader: GameReader, reading: Reading, cells: readonly string[]): Set<string> {
  const { board } = reading;
  // At the end every mine shows, so a cell that is still hidden has none.
  if (isOver(board)) return new Set(cells.filter((cell) => /[\dW#]/.test(symbolAt(board, cell))));
  const isOpen = (cell: string): boolean => /\d/.test(symbolAt(board, cell));
  const odds = cells.every(isOpen) ? {} : reader.ask(reading, "odds");
  return new Set(cells.filter((cell) => isOpen(cell) || (isRisks(odds) && odds[cell] === 0)));
}

/**
 * Every move that was played, in order. Each is judged only when it is asked for, and until the next is, a question
 * about the board before or after it costs no replay.
 */
export function* reviewMoves(reader: GameReader, reading: Reading): Generator<ReviewedMove, void> {
  const texts = reading.script.moves.slice(0, reading.moveCount).map(({ text }) => text);
  const flags = texts.map(flaggedBy);
  const flagged = flags.filter((cell) => cell !== undefined);
  const mineFree = mineFreeAmong(reader, reading, flagged);
  const boardAfter = (move: number): Board => reader.ask(reading, "board", move);
  let hasBegun = boardAfter(0).status !== "ready";

  for (const [index, text] of texts.entries()) {
    const [move, cell] = [index + 1, flags[index]];
    if (cell === undefined) {
      const verdict = reader.verdictOn(reading, move);
      const isFirstReveal: boolean = verdict !== undefined && !hasBegun && boardAfter(move).status !== "lost";
      hasBegun ||= isFirstReveal;
      yield { move, text, verdict, isFirstReveal };
    } else if (mineFree.has(cell) && symbolAt(boardAfter(move), cell) === "F") {
      const next = flags.indexOf(cell, index + 1);
      yield { move, text, wrongFlag: cell, unflaggedAt: next < 0 ? undefined : next + 1 };
    } else yield { move, text };
  }
}

/** What there is to say against a move, if anything. */
export function doubtAbout({ verdict, isFirstReveal, wrongFlag, unflaggedAt }: ReviewedMove): Doubt | undefined {
  if (wrongFlag) {
    const fate = unflaggedAt ? `; the flag came off at move ${unflaggedAt}` : ", and the flag was left standing";
    return { label: "wrong flag", reason: `${wrongFlag} has no mine${fate}`, cell: wrongFlag };
  }
  if (!verdict || verdict.kind === "safe" || isFirstReveal) return undefined;
  return { label: verdict.kind, reason: verdict.reason, cell: verdict.cell };
}

const counted = ({ length }: readonly unknown[], one: string, many = `${one}s`): string =>
  `${length} ${length === 1 ? one : many}`;

/** `The chance of surviving both guesses was 25%.` As with any risk, rounding never makes it look certain. */
function survivalOf(guesses: readonly Verdict[], noun: string): string {
  const percent = guesses.reduce((chance, { risk = 0 }) => (chance * (100 - risk)) / 100, 100);
  const which = [`the ${noun}`, `both ${noun}es`][guesses.length - 1] ?? `all ${guesses.length} ${noun}es`;
  return `The chance of surviving ${which} was ${percent < 1 ? "less than 1" : Math.round(percent)}%.`;
}

/** The review in a few sentences: how many moves there were of each kind, and how much luck the guesses took. */
export function summarize(moves: readonly ReviewedMove[]): string[] {
  const verdicts = moves.flatMap(({ verdict, isFirstReveal }) => (verdict && !isFirstReveal ? [verdict] : []));
  const ofKind = (kind: Verdict["kind"]): Verdict[] => verdicts.filter((verdict) => verdict.kind === kind);
  const [forced, needless] = [ofKind("forced"), ofKind("needless")];
  const wrongFlags = moves.filter(({ wrongFlag }) => wrongFlag);

  const kinds = [
    counted(ofKind("safe"), "safe", "safe"),
    counted(forced, "forced guess", "forced guesses"),
    counted(needless, "needless guess", "needless guesses"),
    counted(ofKind("blunder"), "blunder"),
    counted(ofKind("unknown"), "too hard to judge", "too hard to judge"),
  ].filter((count) => !count.startsWith("0"));
  const since = moves.some(({ isFirstReveal }) => isFirstReveal) ? "After the first reveal, " : "";

  return [
    `${since}${counted(verdicts, "move")} opened cells${kinds.length > 0 ? `: ${kinds.join(", ")}` : ""}.`,
    wrongFlags.length > 0 && `${counted(wrongFlags, "flag was", "flags were")} wrong.`,
    forced.length > 0 ? survivalOf(forced, "forced guess") : ofKind("unknown").length === 0 && "No guess was forced.",
    needless.length > 0 && survivalOf([...forced, ...needless], "guess"),
  ].filter((line) => line !== false);
}
