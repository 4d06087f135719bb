import { expectTypeOf } from "expect-type";
import type {
  Flag,
  Game,
  Layout,
  MinesLeft,
  Minesweeper,
  Play,
  Problem,
  Reveal,
  Rows,
  Show,
  Status,
  ThreeBV,
} from "typesweeper";
import type { Corners, On } from "../support.js";

// Every type that takes a game takes a board, and so does a user's own.
type Shown = Minesweeper<{ layout: Corners }, "b1">;
type FlagFirst<G extends Game> = Rows<Flag<G, "a1">>;
expectTypeOf<Rows<Shown>>().toEqualTypeOf<["#1#", "###", "###"]>();
expectTypeOf<FlagFirst<Shown>>().toEqualTypeOf<["F1#", "###", "###"]>();
expectTypeOf<Rows<Play<Show<Shown>, "!a1 +b1">>>().toEqualTypeOf<["F10", "121", "###"]>();
expectTypeOf<[Layout<Shown>, ThreeBV<Shown>, MinesLeft<Shown>]>().toEqualTypeOf<[Corners, 2, 2]>();

// Boards that look alike are the same type, however they came about.
expectTypeOf<Minesweeper<{ layout: Corners }, "b1 a2">>().toEqualTypeOf<Minesweeper<{ layout: Corners }, "a2 b1">>();

// What is not one particular game gets a message, and never a silent `any` or `never`.
expectTypeOf<Problem<Play<any, "a1">>>().toEqualTypeOf<"the game must be a literal, not any">();
expectTypeOf<Problem<Reveal<never, "a1">>>().toEqualTypeOf<"the game must be a literal, not never">();
expectTypeOf<Problem<Game>>().toEqualTypeOf<"the game must come from NewGame, Play or a move">();
expectTypeOf<Problem<{ status: "won" }>>().toEqualTypeOf<"the game must come from NewGame, Play or a move">();
expectTypeOf<Status<any> | Status<never> | Status<On<Corners> | On<Corners, "b1">>>().toEqualTypeOf<"invalid">();
expectTypeOf<[Rows<any>, MinesLeft<never>, Layout<Game>]>().toEqualTypeOf<[[], 0, undefined]>();
