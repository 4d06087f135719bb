import type { Expect, Same } from "../check.js";
import type { ToggleFlag, Words } from "../parts.js";
import type { Equal, FitsBothWays, SloppyToggle, SloppyWords, ToggleCase, WordsCase } from "./exercise.js";

type Mark = "#" | "F" | "X" | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;
type Verdict<Sloppy, Right> = Same<Sloppy, Right> extends true ? "the bug hides" : "the bug shows";
type TryToggle<Case> = Case extends Mark ? Verdict<SloppyToggle<Case>, ToggleFlag<Case>> : Case;
type TryWords<Case> = Case extends "TODO" ? Case : Verdict<SloppyWords<Case>, Words<Case>>;

export type Checks = [
  // FitsBothWays
  Expect<Same<FitsBothWays<1 | 2, 2 | 1>, true>>,
  Expect<Same<FitsBothWays<3, number>, false>>,
  Expect<Same<FitsBothWays<number, 3>, false>>,
  Expect<Same<FitsBothWays<never, 3>, false>>,
  Expect<Same<FitsBothWays<any, 3>, true>>, // still fooled

  // Equal
  Expect<Same<Equal<[1, 2], [1, 2]>, true>>,
  Expect<Same<Equal<never, never>, true>>,
  Expect<Same<Equal<1 | 2, 1>, false>>,
  Expect<Same<Equal<any, 3>, false>>,
  Expect<Same<Equal<[any], [3]>, false>>,
  Expect<Same<Equal<{ readonly x: 1 }, { x: 1 }>, false>>, // each fits the other, but identity sees readonly

  // ToggleCase
  Expect<Same<TryToggle<ToggleCase>, "the bug shows">>, // it must be something that a view can hold

  // WordsCase
  Expect<Same<TryWords<WordsCase>, "the bug shows">>,
];
