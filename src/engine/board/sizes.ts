/** The sizes that a board can have. */
import type { OnceKnown } from "../core/idioms.js";
import type { SidesProblem } from "../core/range.js";
import type { Product } from "../core/tally.js";
import type { CountProblem } from "../random/problems.js";

export interface Size<Width = unknown, Height = unknown, Mines = unknown> {
  width: Width;
  height: Height;
  mines: Mines;
}

/** Each level's size. */
export interface Levels {
  easy: Size<5, 5, 3>;
  beginner: Size<9, 9, 10>;
  normal: Levels["beginner"];
  intermediate: Size<16, 16, 40>;
  hard: Levels["intermediate"];
  expert: Size<30, 16, 99>;
}

export type LevelNames = "easy, beginner, intermediate or expert";

/** A message unless a board of this size can be generated. */
export type SizeProblem<Given extends Size> = Given extends OnceKnown
  ? SidesProblem<Given["width"], Given["height"]> extends infer Message extends string
    ? Message
    : CountProblem<"mines", Given["mines"], Product<Given["width"] & number, Given["height"] & number>>
  : never;
