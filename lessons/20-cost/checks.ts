import type { Expect, Same } from "../check.js";
import type { Without } from "../parts.js";
import type { Sets, Sweep, Texts } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { Block, FloodWaves, NextWave, Opened } from "./exercise.js";
import type { NearColumns, NearRows } from "./tables.js";

type Everywhere = `${keyof NearColumns}${keyof NearRows}`;
type StillHidden<Open> = [Open] extends [Everywhere] ? Without<Everywhere, Open> : Open;

export type Checks = [
  // Block
  Expect<Same<Block<"a1">, "a1" | "a2" | "b1" | "b2">>,
  Expect<Same<Block<"e10">, `${"d" | "e" | "f"}${9 | 10 | 11}`>>,
  Expect<Same<Block<"a1" | "p16">, "a1" | "a2" | "b1" | "b2" | "o15" | "o16" | "p15" | "p16">>,
  Expect<Same<Sweep<Calls, "Block", [Texts<[["a", "h", "p"], [1, 2, 9, 16]]>]>, "all agree">>,

  // NextWave
  Expect<Same<NextWave<"a1", never, "a1">, "a2" | "b1" | "b2">>,
  Expect<Same<NextWave<"a1", "a1", "a1">, never>>, // a numbered cell does not spread
  Expect<Same<NextWave<"a1" | "e5", "e5", "a1" | "b1" | "e5">, "a2" | "b2">>,
  Expect<Same<Sweep<Calls, "NextWave", [Sets<["c3", "d3"]>, Sets<["c3", "e4"]>, ["c3" | "d3" | "c2"]]>, "all agree">>,

  // FloodWaves
  Expect<Same<FloodWaves<never, never, "a1">, "a1">>, // no wave is left
  Expect<Same<FloodWaves<"a1", "a1">, "a1">>,
  Expect<Same<FloodWaves<"a1", "a2" | "b1" | "b2">, "a1" | "a2" | "b1" | "b2">>,
  Expect<Same<Sweep<Calls, "FloodWaves", [Sets<["a1", "c1"]>, [`${"a" | "b" | "c" | "d" | "e"}3` | `e${1 | 2}`]]>, "all agree">>,

  // Opened
  Expect<Same<Opened<"b1", "a1">, "a1">>,
  Expect<Same<Opened<"c1" | "c3" | "a3", "a1">, "a1" | "a2" | "b1" | "b2">>,
  Expect<Same<StillHidden<Opened<"p16", "a1">>, "p16">>, // all but the mine open: too much for the queue
  Expect<Same<Sweep<Calls, "Opened", [["d2" | "d4" | "b4", "e2" | "c4" | "a4" | "e4"], ["a1", "b2", "c3"]]>, "all agree">>,
];
