import { expectTypeOf } from "expect-type";
import type { Hint, Layout, MinesLeft, NewGame, Play, Problem, Rows, Status, View } from "typesweeper";
import type { On } from "../../support.js";

/** Whether two types are one and the same, and not merely alike in their members. */
type IsSame<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

// Other mines, other moves or another seed make no difference, as long as the board looks the same.
expectTypeOf<
  IsSame<View<On<["*..*", "...."], "a2 !a1">>, View<On<["*...", "...*"], "!a1 a2 a2">>>
>().toEqualTypeOf<true>();
expectTypeOf<
  IsSame<View<NewGame<{ level: "easy"; seed: 1 }>>, View<NewGame<{ level: "easy"; seed: 2 }>>>
>().toEqualTypeOf<true>();

type Seen = View<On<[".*..*"], "a1 c1 !b1">>;
expectTypeOf<[Rows<Seen>, MinesLeft<Seen>, Hint<Seen>["cell"]]>().toEqualTypeOf<[["1F1##"], 1, "d1"]>();
expectTypeOf<[Layout<Seen>, Seen["field"]["mines"], Seen["field"]["count"]["d1"]]>().toEqualTypeOf<
  [undefined, never, ""]
>();
expectTypeOf<
  Problem<Play<Seen, "d1">> extends `move 1 (d1) needs a layout${string}` ? true : false
>().toEqualTypeOf<true>();
expectTypeOf<IsSame<View<Seen>, Seen>>().toEqualTypeOf<true>();

expectTypeOf<Rows<View<On<["*..*"], "b1 !c1 +b1">>>>().toEqualTypeOf<["X1W*"]>();
expectTypeOf<[Rows<View<On<["*."], "b1">>>, Status<View<On<["*."], "b1">>>]>().toEqualTypeOf<[["F1"], "won"]>();
