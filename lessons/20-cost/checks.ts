import type { Expect, Same } from "../check.js";
import type { Without } from "../parts.js";
import type { Block, FloodWaves, NextWave, Opened } from "./exercise.js";
import type { NearColumns, NearRows } from "./tables.js";

type Everywhere = `${keyof NearColumns}${keyof NearRows}`;

export type Checks = [
  // Block
  Expect<Same<Block<"a1">, "a1" | "a2" | "b1" | "b2">>,
  Expect<Same<Block<"e10">, `${"d" | "e" | "f"}${9 | 10 | 11}`>>,
  Expect<Same<Block<"a1" | "p16">, "a1" | "a2" | "b1" | "b2" | "o15" | "o16" | "p15" | "p16">>,

  // NextWave
  Expect<Same<NextWave<"a1", never, "a1">, "a2" | "b1" | "b2">>,
  Expect<Same<NextWave<"a1", "a1", "a1">, never>>, // a numbered cell does not spread
  Expect<Same<NextWave<"a1" | "e5", "e5", "a1" | "b1" | "e5">, "a2" | "b2">>,

  // FloodWaves
  Expect<Same<FloodWaves<never, never, "a1">, "a1">>, // no wave is left
  Expect<Same<FloodWaves<"a1", "a1">, "a1">>,
  Expect<Same<FloodWaves<"a1", "a2" | "b1" | "b2">, "a1" | "a2" | "b1" | "b2">>,

  // Opened
  Expect<Same<Opened<"b1", "a1">, "a1">>,
  Expect<Same<Opened<"c1" | "c3" | "a3", "a1">, "a1" | "a2" | "b1" | "b2">>,
  Expect<Same<Opened<"p16", "a1">, Without<Everywhere, "p16">>>, // too much for the queue
];
