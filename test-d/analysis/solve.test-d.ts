import { expectTypeOf } from "expect-type";
import type { Autoplay, Hint, NewGame, Play, Problem, Rows, Solve, Status, ThreeBV } from "typesweeper";
import type { Corners, On } from "../support.js";

type Position = NewGame<{ position: ["###", "121"]; mines: 2 }>;

// A hint does not trust a flag, and needs no layout.
expectTypeOf<Hint<On<["...*"], "!b1 a1">>>().toEqualTypeOf<{ cell: "b1"; reason: "the 0 at a1 touches no mine" }>();
expectTypeOf<Hint<Position>["cell"]>().toEqualTypeOf<"b1">();

// Before the mines are placed, and after the end. A position has its mines, even if no cell is open.
expectTypeOf<Hint<NewGame<{ level: "easy" }>>>().toEqualTypeOf<{
  cell: "a1";
  reason: "the first reveal never hits a mine";
}>();
expectTypeOf<Hint<On<Corners, "a1">>>().toEqualTypeOf<{ cell: undefined; reason: "the game is lost" }>();
expectTypeOf<Hint<NewGame<{ position: ["##"]; mines: 1 }>>["cell"]>().toEqualTypeOf<undefined>();

// Solve takes a wrong flag off, stops at a guess, and makes the first reveal itself.
expectTypeOf<Rows<Solve<On<["...*"], "!b1 a1">>>>().toEqualTypeOf<["001F"]>();
expectTypeOf<Rows<Solve<On<["*.", ".."], "b2">>>>().toEqualTypeOf<["##", "#1"]>();
expectTypeOf<Status<Solve<Play<NewGame<{ level: "beginner"; noGuess: true }>, "!a1">>>>().toEqualTypeOf<"won">();

// Autoplay takes the guess, flagged or not, for better or worse.
expectTypeOf<Rows<Autoplay<On<["..*"], "!b1">>>>().toEqualTypeOf<["01F"]>();
expectTypeOf<Rows<Autoplay<On<["*.."], "b1 !a1">>>>().toEqualTypeOf<["X1#"]>();
expectTypeOf<Rows<Autoplay<On<["..*"], "b1">>>>().toEqualTypeOf<["01F"]>();

// Neither can open a cell whose number nobody knows.
expectTypeOf<
  Problem<Solve<Position>>
>().toEqualTypeOf<"Solve needs a layout, since nobody knows what is under a hidden cell: a position alone takes only flags">();

expectTypeOf<ThreeBV<On<Corners>>>().toEqualTypeOf<2>();
expectTypeOf<ThreeBV<On<["*.*", "..."]>>>().toEqualTypeOf<4>();
expectTypeOf<ThreeBV<NewGame<{ level: "easy" }>> | ThreeBV<Position>>().toEqualTypeOf<undefined>();

// What is not one game gets an answer too.
expectTypeOf<Hint<any>["reason"] | Hint<never>["reason"]>().toEqualTypeOf<"the game is invalid">();
expectTypeOf<ThreeBV<any> | ThreeBV<never>>().toEqualTypeOf<undefined>();
expectTypeOf<
  Problem<Solve<On<Corners> | On<Corners, "b1">>>
>().toEqualTypeOf<"the game must be a literal, not a union">();
expectTypeOf<Status<Autoplay<any>>>().toEqualTypeOf<"invalid">();
