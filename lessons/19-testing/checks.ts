import type { Expect, Same } from "../check.js";
import type { ToggleFlag, Words } from "../parts.js";
import type { Sweep } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { Equal, FitsBothWays, ToggleCase, WordsCase } from "./exercise.js";
import type { SloppyToggle, SloppyWords } from "./solution.js";

type Mark = "#" | "F" | "X" | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;
type Verdict<Sloppy, Right> = Same<Sloppy, Right> extends true ? ["the sloppy type is right here: both give", Right] : "the bug shows";
type Toggled<Case> = Case extends Mark ? Verdict<SloppyToggle<Case>, ToggleFlag<Case>> : [Case, "is not one of the marks: #, F, X or a number from 0 to 8"];
type Split<Case> = Case extends "TODO" ? Case : Case extends string ? Verdict<SloppyWords<Case>, Words<Case>> : [Case, "is not a text"];
type Samples = ["F", string, "F" | "#", [string], unknown];

export type Checks = [
  // FitsBothWays
  Expect<Same<FitsBothWays<1 | 2, 2 | 1>, true>>,
  Expect<Same<FitsBothWays<3, number>, false>>,
  Expect<Same<FitsBothWays<number, 3>, false>>,
  Expect<Same<FitsBothWays<never, 3>, false>>,
  Expect<Same<FitsBothWays<any, 3>, true>>, // still fooled
  Expect<Same<Sweep<Calls, "FitsBothWays", [Samples, Samples]>, "all agree">>,

  // Equal
  Expect<Same<Equal<[1, 2], [1, 2]>, true>>,
  Expect<Same<Equal<never, never>, true>>,
  Expect<Same<Equal<1 | 2, 1>, false>>,
  Expect<Same<Equal<any, 3>, false>>,
  Expect<Same<Equal<[any], [3]>, false>>,
  Expect<Same<Equal<{ readonly x: 1 }, { x: 1 }>, false>>, // each fits the other, but identity sees readonly
  Expect<Same<Sweep<Calls, "Equal", [Samples, Samples]>, "all agree">>,

  // ToggleCase
  Expect<Same<Toggled<ToggleCase>, "the bug shows">>, // write one mark for which SloppyToggle and ToggleFlag differ

  // WordsCase
  Expect<Same<Split<WordsCase>, "the bug shows">>, // write one text for which SloppyWords and Words differ
];

/* eslint @typescript-eslint/no-explicit-any: off */
