import { expectTypeOf } from "expect-type";
import { expectType } from "tsd";
import type {
  AssertValid,
  AssertWon,
  Chord,
  Flag,
  Game,
  Layout,
  MinesLeft,
  NewGame,
  Play,
  Problem,
  Reveal,
  Rows,
  Setup,
  Show,
  Status,
} from "typesweeper";
import { type Corners, type On, value } from "../support.js";

type Played = ["F10", "121", "###"];
expectType<Played>(value<Rows<On<Corners, "REVEAL B1; flag a01,\n c b1">>>());
expectType<Played>(value<Rows<On<Corners, readonly ["r", "b1 ! a1", "+\tb1 ?"]>>>());
expectType<Played>(value<Rows<Chord<Flag<Reveal<On<Corners>, [1, 0]>, "A1">, "b1">>>());
expectType<Played>(value<Rows<Play<On<Corners, "b1 ?">, "!a1 +b1">>>());

expectTypeOf<MinesLeft<NewGame<{ level: "hard" }>>>().toEqualTypeOf<40>();
expectTypeOf<Rows<NewGame<{ level: "expert" }>>["length"]>().toEqualTypeOf<16>();
expectTypeOf<Layout<Play<NewGame<{ level: "easy" }>, "!a1 a1">>>().toBeUndefined();
expectTypeOf<Layout<Play<NewGame<{ level: "easy" }>, "!e5 a1">>>().toEqualTypeOf<
  Layout<Play<NewGame<{ level: "easy"; seed: 1 }>, "a1">>
>();
expectTypeOf<Status<NewGame<{ level: "easy"; seed: undefined }>>>().toEqualTypeOf<"ready">();

// A streak of plain reveals gives what the same moves give one at a time, through repeats, flags and a win.
type Numbers = ["*..*", "...."];
type Both<Moves extends string> = [Show<On<Numbers, Moves>>, Show<On<Numbers, Uppercase<Moves>>>];
type Pairs = [Both<"b1 c1 a2 a2">, Both<"b1 !a2 c1 a2 b2">, Both<"b1 c1 a2 b2 c2 d2">, Both<"b1 c1 a2 d1">];
type Side<List extends unknown[][], Index extends number> = { [At in keyof List]: List[At][Index] };
expectTypeOf<Side<Pairs, 0>>().toEqualTypeOf<Side<Pairs, 1>>();
expectType<"3BV 6 in 6 moves">(value<Pairs[2][0]["score"]>());

// A bad move stops the game where it was, and its number counts across calls.
type Stopped = Play<Play<On<Corners, "b1">, "z9 c1">, "a3">;
expectType<["#1#", "###", "###"]>(value<Rows<Stopped>>());
expectType<"move 2 (z9) is off the board: columns are a to c, rows 1 to 3">(value<Problem<Stopped>>());
expectType<"move 1 (?) asks for a hint, which only works at the very end">(value<Problem<On<Corners, "? b1">>>());
expectType<"move 1 (Chord) needs a cell after it, as in chord a1">(value<Problem<On<Corners, "Chord">>>());

// A user's own generic types can pass setups, moves and games on.
type Opening<Given extends Setup<Given>, Moves extends string> = Play<NewGame<Given>, Moves>;
type FlagFirst<G extends Game> = Rows<Flag<Play<G, "b1">, "a1">>;
expectType<["F1#", "###", "###"]>(value<FlagFirst<Opening<{ layout: Corners }, "">>>());

expectTypeOf<AssertWon<On<Corners, "c1 a3">>>().toEqualTypeOf<On<Corners, "c1 a3">>();
// @ts-expect-error: the game is not won
export type NotWon = AssertWon<On<Corners, "c1">>;
// @ts-expect-error: the move is off the board
export type NotValid = AssertValid<Stopped>;
