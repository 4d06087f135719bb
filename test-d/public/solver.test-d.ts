// Hints, odds, guesses, and games that play themselves.
import { expectError, expectType } from "tsd";
import type { Autoplay, Guess, Hint, NewGame, Odds, Play, Problem, Rows, Solve, Status, ThreeBV } from "typesweeper";
import { type Beginner, type On, type Opened, type Says, value, type Winning } from "./support.js";

/** One mine is at c1, or else one is at a1 and the other at e1. */
type Pasted = NewGame<{ position: ["#1#1####"]; mines: 2 }>;
type FiftyFifty = On<["*.."], "b1">;

expectType<{ cell: "a1"; reason: "the 1 at b1 already touches the mine at a2" }>(value<Hint<Play<Opened, "!a2">>>());
expectType<"a1">(value<Hint<Play<Opened, "!a1">>["cell"]>());
expectType<undefined>(value<Hint<FiftyFifty>["cell"]>());
expectType<{ cell: undefined; reason: "the game is lost" }>(value<Hint<Play<Opened, "a2">>>());

expectType<{ a1: 25; c1: 75; e1: 25; f1: 25; g1: 25; h1: 25 }>(value<Odds<Pasted>>());
expectType<[0, 100]>(value<[Odds<Opened>["a1"], Odds<Opened>["a2"]]>());
expectType<{ problem: "the game is lost" }>(value<Odds<Play<Opened, "a2">>>());

expectType<{ cell: "e1"; risk: 25; reason: "e1 has a risk of 25%, and no cell is safer" }>(value<Guess<Pasted>>());
expectType<{ cell: "a1"; risk: 50; reason: "a1 is a 50/50, and no cell is safer" }>(value<Guess<FiftyFifty>>());
expectType<["a1", 0]>(value<[Guess<Opened>["cell"], Guess<Opened>["risk"]]>());

// Solve stops at a guess, and Autoplay takes it.
expectType<Rows<Play<NewGame<Beginner>, Winning>>>(value<Rows<Solve<Opened>>>());
expectType<"won">(value<Status<Solve<Play<NewGame<{ level: "intermediate"; seed: 7; noGuess: true }>, "h8">>>>());
expectType<["#1#"]>(value<Rows<Solve<FiftyFifty>>>());
expectType<["X1#"]>(value<Rows<Autoplay<FiftyFifty>>>());
expectType<"won">(value<Status<Autoplay<Play<NewGame<{ level: "expert"; seed: 2 }>, "d4">>>>());

// Nobody knows the numbers under a position, and one that no placement fits is invalid.
expectType<true>(value<Says<Problem<Solve<Pasted>>, "needs a layout">>());
expectType<true>(value<Says<Problem<Autoplay<Pasted>>, "needs a layout">>());
expectType<"mines cannot be 1 in this position: its numbers need at least 2">(
  value<Problem<NewGame<{ position: ["#1##1#"]; mines: 1 }>>>(),
);

expectType<10>(value<ThreeBV<Opened>>());
expectType<undefined>(value<ThreeBV<NewGame<Beginner>>>());

// Each takes a game, and not its setup.
expectError(value<Hint<Beginner>>());
expectError(value<Odds<Beginner>>());
expectError(value<Guess<Beginner>>());
expectError(value<Solve<Beginner>>());
expectError(value<Autoplay<Beginner>>());
expectError(value<ThreeBV<Beginner>>());
