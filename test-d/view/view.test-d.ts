import { expectTypeOf } from "expect-type";
import { expectType } from "tsd";
import type { Minesweeper, Show, Trace } from "typesweeper";
import { type Corners, type On, value } from "../support.js";

expectTypeOf<Minesweeper<{ layout: ["*.."] }, "b1">>().toEqualTypeOf<{
  "  ": "a b c";
  "01": "# 1 #";
  status: "playing";
  minesLeft: 1;
}>();
expectTypeOf<Minesweeper<{ layout: Corners }, "c1">>().toEqualTypeOf<Show<On<Corners, "c1">>>();
expectType<"💥1️⃣❌💣">(value<Minesweeper<{ layout: ["*..*"]; theme: "emoji" }, "b1 !c1 +b1">["01"]>());
expectType<"? 1 _">(value<Minesweeper<{ layout: Corners; theme: { "#": "?"; 0: "_" } }, "c1">["01"]>());
expectType<"# # # # # # # # # # # # # # # #">(value<Minesweeper<{ level: "intermediate" }>["16"]>());
expectType<"a1 to ad24 of 40 by 40, round the last move">(
  value<Minesweeper<{ width: 40; height: 40; mines: 1 }>["window"]>(),
);

expectType<"setup must be a literal, not any">(value<Minesweeper<any>["problem"]>());
expectType<"moves must be a literal, not string">(value<Minesweeper<{ level: "easy" }, string>["problem"]>());
expectTypeOf<Show<never>["status"] | Show<any>["status"]>().toEqualTypeOf<"invalid">();

type Steps = Trace<{ layout: Corners }, "b1 !a2 !a2 !A1 b1 +b1 c3 a3 a2">;
type Each<List, Key> = { [Index in keyof List]: List[Index][Key & keyof List[Index]] };

expectTypeOf<Each<Steps, "did">>().toEqualTypeOf<
  [
    "opened cells from b1",
    "flagged a2",
    "took the flag off a2",
    "flagged a1",
    "nothing: b1 is already open",
    "opened cells round b1",
    "hit a mine at c3",
    "move 8 (a3) comes after the end: the game is lost, so take the move out or start a new game",
  ]
>();
expectTypeOf<Each<Steps, "waves">>().toEqualTypeOf<[["b1"], [], [], [], [], ["c1 a2 b2 c2"], ["c3"], []]>();
expectType<"!A1">(value<Steps[3]["move"]>());
expectType<"lost">(value<Steps[6]["status"]>());
expectTypeOf<Steps[0]["board"]>().toEqualTypeOf<Minesweeper<{ layout: Corners }, "b1">>();
expectType<["a1", "b1", "c1"]>(value<Trace<{ layout: ["...*"] }, "a1">[0]["waves"]>());
expectType<"placed 3 mines, then opened cells from a1">(value<Trace<{ level: "easy" }, "a1">[0]["did"]>());

expectTypeOf<Trace<{ level: "easy" }>>().toEqualTypeOf<[]>();
expectType<"setup must be a literal, not any">(value<Trace<any, "a1">[0]["did"]>());
expectType<"moves must be a literal, not never">(value<Trace<{ level: "easy" }, never>[0]["did"]>());
