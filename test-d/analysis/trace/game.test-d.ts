import { expectTypeOf } from "expect-type";
import type { Autoplay, Bot, Cells, FirstCell, Minesweeper, NewGame, Play, Reveal, Solve, Trace } from "typesweeper";
import type { Corners, On } from "../../support.js";

type Each<List, Key> = { [Index in keyof List]: List[Index][Key & keyof List[Index]] };

// A game or a board gives the steps that its setup and moves do. More moves may follow it.
expectTypeOf<Trace<Minesweeper<{ layout: Corners }, "b1 !a1">, "+b1">>().toEqualTypeOf<
  Trace<{ layout: Corners }, "b1 !a1 +b1">
>();
expectTypeOf<
  Each<Trace<Play<Solve<Reveal<On<[".*..*.", "......"], "a1 a2 b2">, "c1">>, "zz">>, "move">
>().toEqualTypeOf<["a1", "a2", "b2", "c1", "Solve", "zz"]>();
expectTypeOf<Each<Trace<NewGame<any>>, "did">>().toEqualTypeOf<["setup must be a literal, not any"]>();
expectTypeOf<Each<Trace<Reveal<On<Corners, "b1">, "z9">>, "move">>().toEqualTypeOf<["b1", ""]>();

// Each turn of a bot is a step, with what it saw and answered.
interface InOrder extends Bot {
  flag: "e1";
  reveal: FirstCell<Cells<this["view"], "#">>;
}
type Turns = Trace<Autoplay<On<["..*.."]>, InOrder>>;
expectTypeOf<Each<Turns, "did">>().toEqualTypeOf<["set 1 flag and opened 2 cells", "hit a mine at c1"]>();
expectTypeOf<
  [Turns[1]["move"], Turns[1]["flag"], Turns[1]["reveal"], Turns[1]["saw"]["01"], Turns[0]["waves"]]
>().toEqualTypeOf<["turn 2", "e1", "c1", ". 1 # # F", ["a1", "b1"]]>();
