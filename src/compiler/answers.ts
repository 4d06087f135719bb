import type { GridName } from "../mirror/internal.js";

export interface Board {
  readonly status: "ready" | "playing" | "won" | "lost" | "invalid";
  readonly rows: readonly string[];
  readonly minesLeft: number;
  readonly problem: string | undefined;
}

export const isOver = ({ status }: Board): boolean => status === "won" || status === "lost";

/** Each hidden cell's chance of a mine, as a whole percent. */
export type Risks = Readonly<Record<string, number>>;

export const isRisks = (odds: Answers["odds"]): odds is Risks => !("problem" in odds);

/** Who neighbors whom, as a setup says it. */
export interface Shape {
  readonly grid: GridName | readonly string[];
  readonly wrap: boolean;
}

/** What a move was, by what the player saw. Of the cells that it was asked to open, `cell` is the worst. */
export interface Verdict {
  readonly kind: "safe" | "forced" | "needless" | "blunder" | "unknown";
  readonly risk: number | undefined;
  readonly reason: string;
  readonly cell: string;
}

/** What the compiler can say about one game. Each is a member of `Step`, and costs nothing until it is asked. */
export interface Answers {
  readonly board: Board;
  readonly shape: Shape;
  /** Why the last move did nothing, if it did nothing. */
  readonly note: string | undefined;
  /** How many moves were played. A bad move and those after it are not. */
  readonly moveCount: number;
  /** What the hover says after a `?`. */
  readonly hintLine: string;
  /** The verdict on the reveal that lost the game. */
  readonly loss: Verdict | undefined;
  /** A safe cell, whose risk is 0, or else the best guess. */
  readonly bestMove: { readonly cell: string | undefined; readonly risk: number | undefined };
  readonly odds: Risks | { readonly problem: string };
  /** These two are `undefined` until the mines are placed. */
  readonly layout: readonly string[] | undefined;
  readonly threeBV: number | undefined;
}

export type Question = keyof Answers;
