// Hover `Board`. Your types fill it in.
import type { Drawing, Newest, Plot } from "../draw.js";
import type { Count } from "../parts.js";
import type { Block, Opened } from "./exercise.js";

export type Board = Drawing<Plot<[Shown<Open>], "#">, 8, 8, { goal: "a corner of a 16x16 flood" }>;

type Mines = ["f2", "g4", "g6", "c7", "d7", "a6", "f7", "k9"];
type Open = Extract<Newest<[Opened<Mines[number], "a1">, Block<"a1">]>, Corner>;
type Corner = `${"a" | "b" | "c" | "d" | "e" | "f" | "g" | "h"}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`;
type Shown<Cells> = Cells extends unknown ? [Cells, Count<Mines, Block<Cells>>] : never;
