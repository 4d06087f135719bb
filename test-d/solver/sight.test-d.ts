import { expectTypeOf } from "expect-type";
import type { NewGame, Play } from "typesweeper";
import type { SightOf } from "../../src/engine/analysis/solve.js";
import type { Checked } from "../../src/engine/game/checked.js";
import type { AnySight, NumberAt } from "../../src/engine/solver/sight.js";
import type { On } from "../support.js";
import type { See } from "./support.js";

type Seen = SightOf<Checked<On<["*..*"], "b1">>>;
type Seeded = SightOf<Checked<Play<NewGame<{ width: 3; height: 1; mines: 1; seed: 7; firstClick: "safe" }>, "b1">>>;

// These members are all there is, and the table has no entry for a hidden cell.
expectTypeOf<keyof Seeded>().toEqualTypeOf<"grid" | "open" | "numbers" | "flags" | "total">();
expectTypeOf<Seen["numbers"]>().toEqualTypeOf<{ b1: "*" }>();
expectTypeOf<NumberAt<Seen, "b1">>().toEqualTypeOf<"1">();

// The arguments hold no more than the members.
type Arguments<Of> =
  Of extends AnySight<infer Grid, infer Open, infer Numbers, infer Flags, infer Total>
    ? [Grid, Open, Numbers, Flags, Total]
    : never;
expectTypeOf<Arguments<Seeded>>().toEqualTypeOf<[See<["###"], 1>["grid"], "b1", { b1: "*" }, never, 1]>();

// So games that look alike give the same sight, whether their mines come from a layout, a seed or nowhere.
expectTypeOf<Seen>().toEqualTypeOf<SightOf<Checked<On<["..**"], "b1">>>>();
expectTypeOf<Seeded>().toEqualTypeOf<See<["#1#"], 1>>();
