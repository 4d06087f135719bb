// Hover `Board`. Your types fill it in.
import type { Drawing } from "../draw.js";
import type { Flatten, Includes, Keep } from "./exercise.js";

export type Board = Drawing<OpenRows<Grid>, 4, 4, { says: ["found:", Found]; goal: "the row with no mine opens" }>;

type Grid = [["_", "B", "_", "B"], ["_", "_", "_", "_"], ["_", "_", "B", "_"], ["_", "_", "B", "B"]];
type Found = Keep<Flatten<Grid>, "B">;

type OpenRows<Rows> = { [Y in keyof Rows]: RowFor<Includes<Rows[Y], "B">> };
type RowFor<HasMine> = HasMine extends true ? ["#", "#", "#", "#"] : HasMine extends false ? [".", ".", ".", "."] : [];
