import type { Answer, Bot } from "../28-bots/arena.js";
import type { ViewOf } from "../28-bots/seeing.js";
import type { Guessing, OneNumber } from "../28-bots/solution.js";
import type { Expect, Same } from "../check.js";
import type { Lists, Sweep } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { Blunders, Counterexample, ForgetfulCase, HastyCase, ShortsightedCase } from "./exercise.js";
import type { Forgetful, Hasty, Shortsighted } from "./sloppy.js";

interface Always<Flags, Reveals> extends Bot { flag: Flags; reveal: Reveals }

// On these boards, d4 opens every safe cell, all but a1, and all but a1 and a2.
type Open = "a1" | "b1" | "c1";
type Corner = "b1" | "a2" | "b2";
type Pocket = "b1" | "b2" | "a3";

type IsPicture<Case> = Case extends `${"#" | "F" | " " | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}${infer Rest}` ? IsPicture<Rest> : Case extends "" ? true : false;
type Tried<Sloppy extends Bot, Right extends Bot, Case> = Case extends "TODO" ? Case
  : IsPicture<Case> extends false ? [Case, "is not a picture: a text of #, F, 0 to 8 and spaces"]
  : Same<Answer<Sloppy, Case>, Answer<Right, Case>> extends true ? ["the sloppy bot is right here: both give", Answer<Right, Case>]
  : "the bug shows";

export type Checks = [
  // Blunders
  Expect<Same<Blunders<Always<"a1", "c1">, "a1", ViewOf<"#1#">>, never>>,
  Expect<Same<Blunders<Always<never, "a1" | "c1">, "a1", ViewOf<"#1#">>, "a1">>, // a mine that it reveals
  Expect<Same<Blunders<Always<"a1" | "c1", never>, "a1", ViewOf<"#1#">>, "c1">>, // a safe cell that it flags
  Expect<Same<Blunders<Forgetful, "b1" | "d1", ViewOf<"#F1#"> | ViewOf<"###F1#">>, "d1" | "f1">>, // the bot is shown each view by itself
  Expect<Same<Sweep<Calls, "Blunders", [[OneNumber, Forgetful, Hasty], ["a1", "c1", "c1" | "e1"], [ViewOf<"F1#">, ViewOf<"#1#"> | ViewOf<"###1F">, ViewOf<"##1 ##1">]]>, "all agree">>,

  // Counterexample
  Expect<Same<Counterexample<OneNumber, [Open, Corner, Pocket]>, "none">>, // it never guesses
  Expect<Same<Counterexample<Always<"a2", never>, [Corner, Pocket]>, { mines: Pocket; blunders: "a2" }>>,
  Expect<Same<Counterexample<Forgetful, ["c1" | "b4" | "a5"]>, { mines: "c1" | "b4" | "a5"; blunders: "a4" | "b5" }>>, // it blunders at a later turn
  Expect<Same<Sweep<Calls, "Counterexample", [[Always<"a2", never>, Always<"a3", "a2" | "b1">, Always<"b2", "a1">], Lists<[Open, Corner, Pocket], 2>]>, "all agree">>,

  // ForgetfulCase
  Expect<Same<Tried<Forgetful, OneNumber, ForgetfulCase>, "the bug shows">>, // write one picture, such as "1# 11"

  // HastyCase
  Expect<Same<Tried<Hasty, Guessing<OneNumber>, HastyCase>, "the bug shows">>,

  // ShortsightedCase
  Expect<Same<Tried<Shortsighted, OneNumber, ShortsightedCase>, "the bug shows">>,
];
