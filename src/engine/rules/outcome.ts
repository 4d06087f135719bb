import type { AnyField } from "../board/field.js";
import type { CellName } from "../board/grid.js";

export type InPlay = "ready" | "playing";
export type AnyStatus = InPlay | "won" | "lost" | "invalid";

/**
 * How a game stands once `Start`, and any flood from it, is in `Open`. A flood never opens a mine.
 *
 * The whole board is compared only when the rows of `Start` are clear. Comparing it after every move takes up to
 * four times as long on a large board, and three times the memory.
 */
export type Outcome<Field extends AnyField, Start extends CellName, Open extends CellName> = [Start] extends [
  Field["safe"],
]
  ? Field["safeIn"][Field["grid"]["rowOf"][Start]] extends Open
    ? Field["safe"] extends Open
      ? "won"
      : "playing"
    : "playing"
  : "lost";
