export interface Board {
  readonly status: "ready" | "playing" | "won" | "lost" | "invalid";
  readonly rows: readonly string[];
  readonly minesLeft: number;
  readonly problem: string | undefined;
}

export const isOver = ({ status }: Board): boolean => status === "won" || status === "lost";

/** What the compiler can say about one game. Each is a member of `Step`, and costs nothing until it is asked. */
export interface Answers {
  readonly board: Board;
  /** Why the last move did nothing, if it did nothing. */
  readonly note: string | undefined;
  /** How many moves were played. A bad move and those after it are not. */
  readonly moveCount: number;
  readonly hint: { readonly cell: string | undefined; readonly reason: string };
  /** These two are `undefined` until the mines are placed. */
  readonly layout: readonly string[] | undefined;
  readonly threeBV: number | undefined;
}

export type Question = keyof Answers;
