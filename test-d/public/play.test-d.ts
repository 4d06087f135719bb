// Whole games, and the moves that make them.
import { expectAssignable, expectError, expectNotAssignable, expectType } from "tsd";
import type { Chord, Flag, Game, MinesLeft, NewGame, Play, Problem, Reveal, Rows, Status } from "typesweeper";
import { type Beginner, type Corners, type On, type Opened, type Says, value, type Winning } from "./support.js";

// A seeded game: before its first click, after it, won, and lost.
expectType<"ready">(value<Status<NewGame<Beginner>>>());
expectType<
  ["#10000000", "#10111000", "1101#2110", "000113#20", "111002#20", "##1001110", "##2111100", "######321", "#########"]
>(value<Rows<Opened>>());
expectType<["playing", 10, undefined]>(value<[Status<Opened>, MinesLeft<Opened>, Problem<Opened>]>());

type Won = Play<NewGame<Beginner>, Winning>;
expectType<
  ["110000000", "F10111000", "1101F2110", "000113F20", "111002F20", "1F1001110", "122111100", "01F22F321", "0112F3FF1"]
>(value<Rows<Won>>());
expectType<["won", 0, undefined]>(value<[Status<Won>, MinesLeft<Won>, Problem<Won>]>());

type Lost = Play<Opened, "!a1 !e3 a2">;
expectType<
  ["W10000000", "X10111000", "1101F2110", "000113*20", "111002*20", "#*1001110", "##2111100", "##*##*321", "####*#**#"]
>(value<Rows<Lost>>());
expectType<"lost">(value<Status<Lost>>());

// Every spelling of the moves plays the same game, and so do single moves.
type Start = NewGame<{ layout: Corners }>;
type Chorded = ["F10", "121", "###"];
expectType<Chorded>(value<Rows<Play<Start, "b1 !a1 +b1">>>());
expectType<Chorded>(value<Rows<Play<Start, "Reveal B1,\n  f a01; c b1">>>());
expectType<Chorded>(value<Rows<Play<Start, ["b1", "! a1 +b1"]>>>());
expectType<Chorded>(value<Rows<Chord<Flag<Reveal<Start, "b1">, "a1">, "b1">>>());
expectType<Chorded>(value<Rows<Chord<Flag<Reveal<Start, [1, 0]>, [0, 0]>, [1, 0]>>>());

// A flag keeps a cell shut, a chord trusts it, and there can be more flags than mines.
expectType<["#F0", "#21", "###"]>(value<Rows<On<Corners, "!b1 c1 b1">>>());
expectType<"lost">(value<Status<On<Corners, "b1 !a2 +b1">>>());
expectType<-1>(value<MinesLeft<On<Corners, "!a1 !a2 !a3">>>());

// A bad move stops the game just before it, and still compiles.
type Stopped = On<Corners, "b1 z9 c1">;
expectType<["#1#", "###", "###"]>(value<Rows<Stopped>>());
expectType<"move 2 (z9) is off the board: columns are a to c, rows 1 to 3">(value<Problem<Stopped>>());
expectType<true>(value<Says<Problem<On<Corners, "3e">>, "move 1 (3e) is not a move">>());
expectType<true>(value<Says<Problem<On<Corners, "a1 b1">>, "move 2 (b1) comes after the end">>());
expectType<true>(value<Says<Problem<Reveal<Start, [3, 0]>>, "is off the board">>());
expectType<"moves must be a literal, not string">(value<Problem<Play<Start, string>>>());
expectType<"the cell must be a literal, not a union">(value<Problem<Flag<Start, "a1" | "b1">>>());

// What is no move, or no cell, does not compile.
expectError(value<Play<Start, 5>>());
expectError(value<Reveal<Start, 5>>());
expectError(value<Flag<Start, [0]>>());
expectError(value<Chord<Start, ["a", 1]>>());

// `Game` is the constraint for a user's own types, and a game comes from the engine alone.
type AfterCorner<G extends Game> = Status<Reveal<G, "a1">>;
expectType<["playing", "lost"]>(value<[AfterCorner<Opened>, AfterCorner<Start>]>());
expectAssignable<Game>(value<Won>());
expectNotAssignable<Game>({ status: "won" });
expectError(value<Play<Beginner, "e5">>());
expectError(value<Rows<Corners>>());
expectError(value<Status<"won">>());
expectError(value<MinesLeft<Beginner>>());
expectError(value<Problem<undefined>>());
expectType<"the game must be a literal, not a union">(value<Problem<Won | Lost>>());
