import type { Board, Shape } from "../compiler/answers.js";
import { Failure } from "../failure.js";
import { hoverFileText, type Literal } from "./game-text.js";
import type { Rows } from "./rows.js";

/** A game as the compiler gave it. */
export interface ExportedGame extends Pick<Board, "status" | "rows" | "minesLeft"> {
  /** `undefined` while the mines are not placed, and for a position. */
  readonly layout: Rows | undefined;
  readonly shape: Shape;
  /** A computed game, such as `Solve<G>`, has no setup and no moves. */
  readonly setup: Literal | undefined;
  /** One move an item. */
  readonly moves: readonly string[];
}

export interface ExportContext {
  /** The address of the playground that a link is to open. */
  readonly playground: string;
  /** Tells the user something that is no fault. */
  warn(text: string): void;
}

/** Writes one format. Text has no line end after its last line. */
export type Exporter = (game: ExportedGame, context: ExportContext) => string | Uint8Array | Promise<string>;

/** Other programs know only the plain grid. On it, the same mines would make other numbers. */
export function checkPlainGrid({ shape: { grid, wrap } }: ExportedGame): void {
  if (grid === "square" && !wrap) return;
  const name = `${wrap ? "wrapped " : ""}${typeof grid === "string" ? grid : "stencil"}`;
  throw new Failure(
    `this format cannot hold the game's ${name} grid. Export it as standalone, typescript-playground or link`,
  );
}

/** For the formats that hold the mines. */
export function placedMines(game: ExportedGame): Rows {
  checkPlainGrid(game);
  const { layout, setup, status } = game;
  if (layout) return layout;
  const cause =
    status !== "ready" || Object.hasOwn(Object(setup), "position")
      ? "is a position, so nobody knows where its mines are. Export it"
      : "has no mines until its first reveal. Make one, or export it";
  throw new Failure(`the game ${cause} as a position or a link`);
}

/** For the formats that hold a game file: a new one, with this game alone. */
export function fileOfOne({ setup, moves }: ExportedGame): string {
  if (setup !== undefined) return hoverFileText(setup, moves.join(" "));
  throw new Failure(
    "the game is computed, so it has no setup and moves to write. Export the whole file as standalone or typescript-playground, without --game",
  );
}
