import { expectTypeOf } from "expect-type";
import type { Flag, Game, Minesweeper, NewGame, Play, Problem, Rows, Setup, Status } from "typesweeper";
import type { Corners, On } from "../support.js";

// Any spelling, in a string or a tuple, in one call or several.
type Chorded = ["F10", "121", "###"];
expectTypeOf<Rows<On<Corners, "REVEAL B1; flag a01,\n c b1">>>().toEqualTypeOf<Chorded>();
expectTypeOf<Rows<On<Corners, readonly ["r", "b1 ! a1", "+\tb1 ?"]>>>().toEqualTypeOf<Chorded>();
expectTypeOf<Rows<Play<On<Corners, "b1 ?">, "!a1 +b1">>>().toEqualTypeOf<Chorded>();

// A bad move stops the game where it was, and its number counts across calls.
type Stopped = Play<Play<On<Corners, "b1">, "z9 c1">, "a3">;
expectTypeOf<Rows<Stopped>>().toEqualTypeOf<["#1#", "###", "###"]>();
expectTypeOf<Problem<Stopped>>().toEqualTypeOf<"move 2 (z9) is off the board: columns are a to c, rows 1 to 3">();
expectTypeOf<
  Problem<On<Corners, "? b1">>
>().toEqualTypeOf<"move 1 (?) asks for a hint, which only works at the very end">();
expectTypeOf<Problem<On<Corners, "Chord">>>().toEqualTypeOf<"move 1 (Chord) needs a cell after it, as in chord a1">();

// Moves that are not a literal get a message.
expectTypeOf<Problem<On<Corners, any>>>().toEqualTypeOf<"moves must be a literal, not any">();
expectTypeOf<Problem<On<Corners, never>>>().toEqualTypeOf<"moves must be a literal, not never">();
expectTypeOf<Problem<On<Corners, string>>>().toEqualTypeOf<"moves must be a literal, not string">();
expectTypeOf<Problem<On<Corners, "a1" | "b1">>>().toEqualTypeOf<"moves must be a literal, not a union">();
expectTypeOf<Problem<On<Corners, "a1"[]>>>().toEqualTypeOf<"moves must be a literal, not an array">();
expectTypeOf<Problem<On<Corners, ["b1", any]>>>().toEqualTypeOf<"each item of moves must be a literal, not any">();
expectTypeOf<Problem<On<Corners, ["b1", never]>>>().toEqualTypeOf<"each item of moves must be a literal, not never">();

// A user's own generic types can pass setups, moves and games on.
type Opening<Given extends Setup<Given>, Moves extends string> = Play<NewGame<Given>, Moves>;
type StatusOf<Given extends Setup<Given>, Moves extends string> = Status<Minesweeper<Given, Moves>>;
type FlagFirst<G extends Game> = Rows<Flag<Play<G, "b1">, "a1">>;
expectTypeOf<FlagFirst<Opening<{ layout: Corners }, "">>>().toEqualTypeOf<["F1#", "###", "###"]>();
expectTypeOf<StatusOf<{ layout: Corners }, "c1 a3">>().toEqualTypeOf<"won">();
