// The compiler as referee: each assertion gives back what passes, and refuses the rest.
import { expectError, expectType } from "tsd";
import type { AssertSafe, AssertValid, AssertWon, Game, Minesweeper, NewGame, Play, Solve } from "typesweeper";
import { type Beginner, type Corners, type On, type Opened, value, type Winning } from "./support.js";

type Won = Play<NewGame<Beginner>, Winning>;
expectType<Won>(value<AssertWon<Won>>());
expectType<"won">(value<AssertWon<Minesweeper<Beginner, Winning>>["status"]>());
expectType<"won">(value<AssertWon<Solve<Opened>>["status"]>());
expectError(value<AssertWon<NewGame<Beginner>>>());
expectError(value<AssertWon<Opened>>());
expectError(value<AssertWon<Play<Opened, "a2">>>());
expectError(value<AssertWon<Play<Won, "a1">>>());
expectError(value<AssertWon<Won | Opened>>());
expectError(value<AssertWon<"won">>());
expectError(value<AssertWon<any>>());

// A lost game is still a valid one.
expectType<Opened>(value<AssertValid<Opened>>());
expectType<"lost">(value<AssertValid<Minesweeper<Beginner, "e5 a2">>["status"]>());
expectError(value<AssertValid<Play<Opened, "z9">>>());
expectError(value<AssertValid<Play<Opened, "3e">>>());
expectError(value<AssertValid<NewGame<{ width: 3; height: 3; mines: 9 }>>>());
expectError(value<AssertValid<Game>>());
expectError(value<AssertValid<any>>());

// Safe is what logic proves: not a mine, nor a cell that only happens to have none.
expectType<"a1">(value<AssertSafe<Opened, "a1">>());
expectType<[1, 0]>(value<AssertSafe<NewGame<{ position: ["###", "121"]; mines: 2 }>, [1, 0]>>());
expectError(value<AssertSafe<Opened, "a2">>());
expectError(value<AssertSafe<On<["*.."], "b1">, "c1">>());
expectError(value<AssertSafe<Opened, "e5">>());
expectError(value<AssertSafe<Opened, "z9">>());
expectError(value<AssertSafe<Opened, string>>());
expectError(value<AssertSafe<On<Corners, "a1">, "b1">>());
