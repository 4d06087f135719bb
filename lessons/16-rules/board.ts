// Hover `Board`. Your types fill it in.
import type { Drawing, Newest, SmallMines } from "../draw.js";
import type { FilledGrid } from "../parts.js";
import type { Apply, Flag, Play, Status } from "./exercise.js";

export type Board = Drawing<View, 4, 4, { says: Status<SmallMines, View>; goal: "a whole game, played and won" }>;

type View = Newest<[Played, Revealed, Flag<Hidden, [1, 0]>, Hidden]>;
type Hidden = FilledGrid<4, "#">;
type Revealed = Apply<SmallMines, Hidden, { kind: "reveal"; cell: [0, 3] }>;
type Played =
  Play<SmallMines, Hidden, ["a4", "!c3", "!c4", "c2", "c1", "!b1", "a1", "d2", "d3"]> extends { view: infer After }
    ? After
    : "TODO";
