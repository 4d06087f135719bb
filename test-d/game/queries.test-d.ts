import { expectTypeOf } from "expect-type";
import type { MinesLeft, NewGame, Play, Problem, Status } from "typesweeper";
import type { Checked } from "../../src/engine/game/checked.js";
import type { HasMines } from "../../src/engine/game/queries.js";
import type { Corners, On } from "../support.js";

expectTypeOf<
  [Status<On<Corners>>, Status<On<Corners, "c1">>, Status<On<Corners, "c1 a3">>, Status<On<Corners, "c3">>]
>().toEqualTypeOf<["ready", "playing", "won", "lost"]>();
expectTypeOf<Problem<On<Corners, "c1">>>().toEqualTypeOf<undefined>();

// Mines less flags, until a win flags them all.
expectTypeOf<MinesLeft<NewGame<{ level: "hard" }>>>().toEqualTypeOf<40>();
expectTypeOf<MinesLeft<On<Corners, "!a1 !a2 !a3 !b1 !b1">>>().toEqualTypeOf<-1>();
expectTypeOf<MinesLeft<On<Corners, "c1 a3">>>().toEqualTypeOf<0>();

// A layout has its mines from the start, and a seed from the first reveal.
type Easy = NewGame<{ level: "easy" }>;
expectTypeOf<
  [HasMines<Checked<On<Corners>>>, HasMines<Checked<Easy>>, HasMines<Checked<Play<Easy, "a1">>>]
>().toEqualTypeOf<[true, false, true]>();
