import type { Expect, Same } from "../check.js";
import type { Sweep, Texts } from "../sweep.js";
import type { Calls, game, later, opened, play } from "./calls.js";
import type { Legal, Offers, Play, Problem } from "./exercise.js";
import type { Plays } from "./plays.js";

/** Whether a function can be called with that argument. */
type Calling<Callee, Argument> = Same<Callee, Callee> extends true
  ? Callee extends (cell: never) => unknown
    ? Callee extends (cell: Argument) => unknown ? "compiles" : "is refused"
    : Callee
  : Callee;

type OpenIn<After> = After extends { open: infer Open; play: unknown } ? Open : After;
type AllButTwo = `${string}${2 | 3 | 4 | 5 | 6 | 7 | 8}` | `${"a" | "b" | "c" | "d" | "e" | "f"}1`;
type MostOfC = `c${3 | 4 | 5 | 6 | 7 | 8}`;
type Typed = Texts<[["d", "q"], ["", 4, 5, 9]]>;
type Whole = Texts<[["d", "g", "q"], [4, 7, 9]]>;
type Opens = ["d4", "d5" | "h8"];

export type Checks = [
  // Problem
  Expect<Same<Problem<"b2", "a1">, undefined>>,
  Expect<Same<Problem<"a1", "a1" | "b1">, "a1 is already open">>,
  Expect<Same<Problem<"z9", never>, "z9 is not a cell">>,
  Expect<Same<Sweep<Calls, "Problem", [Typed, Opens]>, "all agree">>,

  // Offers
  Expect<Same<Offers<"c", MostOfC>, "c1" | "c2">>,
  Expect<Same<Offers<"c1", MostOfC>, "c1">>,
  Expect<Same<Offers<"c3", MostOfC>, never>>,
  Expect<Same<Offers<"", AllButTwo>, "g1" | "h1">>,
  Expect<Same<Sweep<Calls, "Offers", [Typed, Opens]>, "all agree">>,

  // Legal
  Expect<Same<Legal<"b2", "a1">, "b2">>,
  Expect<Same<Legal<"a1", "a1">, "a1 is already open">>,
  Expect<Same<Legal<"z9", "a1">, "z9 is not a cell">>,
  Expect<Same<Legal<"c", MostOfC>, "c1" | "c2">>, // half a name gets the cells that it may become
  Expect<Same<Legal<string, AllButTwo>, "g1" | "h1">>, // a string that is no literal gets every hidden cell
  Expect<Same<Sweep<Calls, "Legal", [Typed, Opens]>, "all agree">>,

  // Play
  Expect<Same<Calling<Play, "a1">, "compiles">>,
  Expect<Same<Calling<Play, "z9">, "is refused">>,
  Expect<Same<Calling<Play, string>, "is refused">>,
  Expect<Same<Parameters<typeof play<"z9">>[0], "z9 is not a cell">>, // the error must quote the problem
  Expect<Same<typeof opened, "opened h8">>, // opened is play("h8"). If the name is cut short, use Guard
  Expect<Same<Sweep<Plays, "Play", [Whole]>, "all agree">>,

  // Game
  Expect<Same<typeof game.open, "a1"[]>>,
  Expect<Same<Calling<typeof game.play, "b1">, "compiles">>,
  Expect<Same<Parameters<typeof game.play<"a1">>[0], "a1 is already open">>,
  Expect<Same<OpenIn<typeof later>, ("a1" | "b1")[]>>, // later is game.play("b1"). If the name is cut short, use Guard
  Expect<Same<Sweep<Plays, "Game", [[never, "d4" | "d5" | "h1", "d4" | "g7"], Whole]>, "all agree">>,
];
