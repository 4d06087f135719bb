// The board of lessons 21 to 25: 8 by 8, where a cell is its name, such as "e5", and a set of cells is a union.
import type { FloodWaves, Block as WideBlock } from "./20-cost/solution.js";
import type { Count } from "./parts.js";

export type Column = "a" | "b" | "c" | "d" | "e" | "f" | "g" | "h";
export type Row = "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8";
export type Everywhere = `${Column}${Row}`;

/** A set of cells, together with all their neighbors. */
export type Block<Cells> = OnBoard<WideBlock<Cells>>;

/** The cells that open when `Start` is revealed. Lesson 20's board is wider, so the cells past our edge stop the flood. */
export type Opened<Mines, Start> = OnBoard<FloodWaves<Start, Block<Mines> | `i${Row | 9}` | `${Column}9`>>;

/** `Extract` would do, but where the set is not known yet, the compiler would try it with each of the 64 cells. */
type OnBoard<Cells> = (Cells extends Everywhere ? Cells : never) extends infer Kept extends string ? Kept : never;

/** The mines of the board that these lessons draw, and the cells that a click on a1 opens there. */
export type Mines = MineList[number];
export type FirstOpen = Opened<Mines, "a1">;
type MineList = ["f1", "h2", "a4", "g4", "c6", "h6", "d7", "a8", "e8", "g8"];

/** For a drawing of that board: each of the cells with its number. */
export type WithNumbers<Cells> = Cells extends string ? [Cells, Count<MineList, Block<Cells>>] : never;
