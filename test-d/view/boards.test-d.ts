import { expectTypeOf } from "expect-type";
import type { LiveGame, Minesweeper, Problem, Rows, Show } from "typesweeper";
import type { Corners, On } from "../support.js";

expectTypeOf<Minesweeper<{ layout: Corners }, "c1">>().toEqualTypeOf<Show<On<Corners, "c1">>>();

// A live game plays a move once a separator follows it, and skips a `?`.
expectTypeOf<Rows<LiveGame<{ layout: Corners }, "b1 ? c1">>>().toEqualTypeOf<["#1#", "###", "###"]>();
expectTypeOf<Rows<LiveGame<{ layout: Corners }, "b1 ? c1\n">>>().toEqualTypeOf<["#10", "#21", "###"]>();
expectTypeOf<LiveGame<{ layout: Corners }, "b1 ? ">>().toEqualTypeOf<Minesweeper<{ layout: Corners }, "b1 ?">>();
expectTypeOf<Problem<LiveGame<{ layout: Corners }, "b1 z9">>>().toEqualTypeOf<undefined>();

// @ts-expect-error: the move is off the board
export type BadMove = LiveGame<{ layout: Corners }, "b1 z9 ">;
// @ts-expect-error: the mines leave no safe cell
export type BadSetup = LiveGame<{ width: 1; height: 1; mines: 1 }, "">;

expectTypeOf<Minesweeper<any>["problem"]>().toEqualTypeOf<"setup must be a literal, not any">();
expectTypeOf<
  Minesweeper<{ level: "easy" }, string>["problem"]
>().toEqualTypeOf<"moves must be a literal, not string">();
expectTypeOf<Show<never>["status"] | Show<any>["status"]>().toEqualTypeOf<"invalid">();
