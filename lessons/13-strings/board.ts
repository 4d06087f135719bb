// Hover `Board`. Your types fill it in.
import type { Drawing, Newest } from "../draw.js";
import type { Characters, Join, Words } from "./exercise.js";

export type Board = Drawing<
  Grid<Rows>,
  4,
  4,
  { says: ["moves:", Join<["a4", "!c3", "!c4"]>]; goal: "a board read from text" }
>;

type Rows = Newest<[Words<"####  12##  02F#  02F#">, ["####"]]>;
type Grid<Lines> = { [Y in keyof Lines]: Characters<Lines[Y]> };
