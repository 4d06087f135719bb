import { expectTypeOf } from "expect-type";
import type { Minesweeper, Trace } from "typesweeper";
import type { Corners } from "../../support.js";

type Steps = Trace<{ layout: Corners }, "b1 !a2 !a2 flag A1 b1 +b1 c3 a3 a2">;
type Each<List, Key> = { [Index in keyof List]: List[Index][Key & keyof List[Index]] };

// It ends with the first bad move.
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
expectTypeOf<[Steps[3]["move"], Steps[6]["status"]]>().toEqualTypeOf<["flag A1", "lost"]>();
expectTypeOf<Trace<{ level: "easy" }, "a1">[0]["did"]>().toEqualTypeOf<"placed 3 mines, then opened cells from a1">();

// A step's board is that of `Minesweeper`, with its hint.
expectTypeOf<Steps[0]["board"]>().toEqualTypeOf<Minesweeper<{ layout: Corners }, "b1">>();
expectTypeOf<Trace<{ layout: Corners }, "b1 ?">[0]["board"]["hint"]>().toEqualTypeOf<
  Minesweeper<{ layout: Corners }, "b1 ?">["hint"]
>();

expectTypeOf<Trace<{ level: "easy" }>>().toEqualTypeOf<[]>();
expectTypeOf<Trace<any, "a1">[0]["did"]>().toEqualTypeOf<"setup must be a literal, not any">();
expectTypeOf<Trace<{ level: "easy" }, never>[0]["did"]>().toEqualTypeOf<"moves must be a literal, not never">();
