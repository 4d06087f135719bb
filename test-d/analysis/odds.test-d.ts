import { expectTypeOf } from "expect-type";
import type { Autoplay, Game, Guess, NewGame, Odds, Show, Status } from "typesweeper";
import type { On } from "../support.js";

// A flag changes nothing. Before the first reveal, every placement fits.
expectTypeOf<Odds<On<["*....*"], "b1 !a1">>>().toEqualTypeOf<{ a1: 50; c1: 50; d1: 33; e1: 33; f1: 33 }>();
expectTypeOf<Odds<NewGame<{ width: 2; height: 2; mines: 1 }>>>().toEqualTypeOf<{ a1: 25; b1: 25; a2: 25; b2: 25 }>();
expectTypeOf<Odds<On<["*."], "b1">>>().toEqualTypeOf<{ a1: 100 }>();
expectTypeOf<Odds<On<["*.."], "a1">>>().toEqualTypeOf<{ problem: "the game is lost" }>();
expectTypeOf<Odds<any> | Odds<never>>().toEqualTypeOf<{ problem: "the game is invalid" }>();

// A safe cell comes first, with the hint's reason.
expectTypeOf<Guess<On<["...*"], "!b1 a1">>>().toEqualTypeOf<{
  cell: "b1";
  risk: 0;
  reason: "the 0 at a1 touches no mine";
}>();
expectTypeOf<Guess<On<["*.."], "b1">>>().toEqualTypeOf<{
  cell: "a1";
  risk: 50;
  reason: "a1 is a 50/50, and no cell is safer";
}>();
expectTypeOf<Guess<On<["*.."], "a1">>>().toEqualTypeOf<{
  cell: undefined;
  risk: undefined;
  reason: "the game is lost";
}>();

// A final `?` shows the hint, or the guess where no cell is safe.
expectTypeOf<
  Show<On<["...*"], "!b1 a1?">>["hint"]
>().toEqualTypeOf<"b1 is safe: the 0 at a1 touches no mine; the flag on b1 is provably wrong">();
expectTypeOf<
  Show<On<["*.."], "b1 ?">>["hint"]
>().toEqualTypeOf<"no cell is provably safe, so only a guess is left: a1 is a 50/50 that cannot be avoided, and wins 1 of 2">();

// A user's generic type can pass a game on.
type Report<G extends Game> = [Odds<G>, Guess<G>["cell"], Status<Autoplay<G>>];
expectTypeOf<Report<On<["*.."], "b1">>>().toEqualTypeOf<[{ a1: 50; c1: 50 }, "a1", "lost"]>();
