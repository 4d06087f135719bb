import { expectTypeOf } from "expect-type";
import { expectType } from "tsd";
import type { Hint, NewGame, Play, Problem, Rows, Show, Solve, Status, ThreeBV } from "typesweeper";
import { type Corners, type On, value } from "../support.js";

type Said<Advice extends { cell: unknown; reason: unknown }> = [Advice["cell"], Advice["reason"]];

expectType<["b1", "the 0 at a1 touches no mine"]>(value<Said<Hint<On<["...*"], "!b1 a1">>>>());
expectType<["d1", "the 1 at c1 already touches the mine at b1"]>(value<Said<Hint<On<[".*..*"], "a1 c1">>>>());
expectType<["c1", "the 1 at a2 must put every mine that the 1 at b2 still needs on the cells they share"]>(
  value<Said<Hint<On<["*..*", "...."], "a2 b2">>>>(),
);
expectType<["d1", "with a mine there, the numbers could not all be right and the mines add up to 1"]>(
  value<Said<Hint<On<["*..."], "b1">>>>(),
);
expectType<[undefined, "no cell is provably safe, so only a guess is left"]>(
  value<Said<Hint<On<["*.", ".."], "b2">>>>(),
);
expectType<["a1", "the first reveal never hits a mine"]>(value<Said<Hint<NewGame<{ level: "easy" }>>>>());
expectType<[undefined, "the game is lost"]>(value<Said<Hint<On<Corners, "a1">>>>());
expectType<"b1 is safe: the 0 at a1 touches no mine">(value<Show<On<["...*"], "!b1 a1?">>["hint"]>());

expectType<["001F"]>(value<Rows<Solve<On<["...*"], "!b1 a1">>>>());
expectType<["##", "#1"]>(value<Rows<Solve<On<["*.", ".."], "b2">>>>());
expectTypeOf<Status<Solve<Play<NewGame<{ level: "beginner"; noGuess: true }>, "!a1">>>>().toEqualTypeOf<"won">();

expectTypeOf<ThreeBV<On<Corners>>>().toEqualTypeOf<2>();
expectTypeOf<ThreeBV<On<["*.*", "..."]>>>().toEqualTypeOf<4>();
expectTypeOf<ThreeBV<NewGame<{ level: "easy" }>>>().toBeUndefined();
expectType<"3BV 2 in 3 moves">(value<Show<On<Corners, "b1 c1 a3">>["score"]>());

expectTypeOf<Hint<any>["reason"] | Hint<never>["reason"]>().toEqualTypeOf<"the game is invalid">();
expectTypeOf<ThreeBV<any> | ThreeBV<never>>().toBeUndefined();
expectType<"the game must be a literal, not a union">(value<Problem<Solve<On<Corners> | On<Corners, "b1">>>>());
