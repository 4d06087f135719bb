// Hover `Board`. Your types fill it in.
import type { Drawing, LargeMines, OwnOr } from "../draw.js";
import type { FilledGrid, Flood } from "../parts.js";
import type { Dots, Show } from "./exercise.js";

export type Board = OwnOr<Show<View>, Drawing<Dotted<View>, 8, 8, { goal: "your own drawing of this" }>>;

type View = Flood<LargeMines, FilledGrid<8, "#">, [[0, 0]]>;
type Dotted<Rows> = { [Y in keyof Rows]: Dots<Rows[Y]> };
