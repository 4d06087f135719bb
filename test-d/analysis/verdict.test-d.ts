import { expectTypeOf } from "expect-type";
import type { NewGame, Show } from "typesweeper";
import type { JudgeCells, Verdict } from "../../src/engine/analysis/verdict.js";
import type { Checked } from "../../src/engine/game/checked.js";
import type { On } from "../support.js";

type Puzzle = NewGame<{ position: ["###", "###", "121"]; mines: 3 }>;
type Chain = NewGame<{ position: ["#1#1####"]; mines: 2 }>;

expectTypeOf<Verdict<Puzzle, [1, 1]>>().toEqualTypeOf<{ kind: "safe"; risk: 0; reason: "b2 is provably safe" }>();
expectTypeOf<
  Verdict<NewGame<{ level: "easy" }>, "c3">["reason"]
>().toEqualTypeOf<"the first reveal never hits a mine">();

// The reason names a better cell, if there is one.
expectTypeOf<Verdict<Puzzle, "a2">["reason"]>().toEqualTypeOf<"a2 is provably a mine, while b2 is provably safe">();
expectTypeOf<Verdict<Chain, "c1">["kind"]>().toEqualTypeOf<"forced">();
expectTypeOf<
  Verdict<On<["*.."], "b1">, "c1">["reason"]
>().toEqualTypeOf<"c1 has a risk of 50%; no cell is safe, and none is safer">();
expectTypeOf<JudgeCells<Checked<Puzzle>, "b2" | "c1", "past">>().toEqualTypeOf<{
  kind: "needless";
  risk: 33;
  reason: "c1 had a risk of 33%, while b2 was provably safe";
  cell: "c1";
}>();

// What cannot be revealed has no verdict, and the reason says why.
expectTypeOf<Verdict<Puzzle, "a3">>().toEqualTypeOf<{
  kind: "unknown";
  risk: undefined;
  reason: "a3 is open already: name a hidden cell";
}>();
expectTypeOf<Verdict<Puzzle, "z9">["reason"]>().toEqualTypeOf<"name a hidden cell, from a1 to c3">();
expectTypeOf<Verdict<On<["*.."], "a1">, "b1">["reason"]>().toEqualTypeOf<"the game is lost">();
expectTypeOf<
  Verdict<Puzzle, any>["kind"] | Verdict<Puzzle, never>["kind"] | Verdict<any, "a1">["kind"]
>().toEqualTypeOf<"unknown">();
expectTypeOf<Verdict<Puzzle, "a1" | "b1">["reason"]>().toEqualTypeOf<"the cell must be a literal, not a union">();

// A `?` points out a flag on a safe cell, though the hint is elsewhere.
expectTypeOf<
  Show<On<["...*..."], "!b1 !f1 a1 g1 !b1 ?">>["hint"]
>().toEqualTypeOf<"b1 is safe: the 0 at a1 touches no mine; the flag on f1 is provably wrong">();
