/** Distinct pairs from the generator. The order of draws is part of the saved-game format: see docs/format.md. */
import type { Previous } from "../core/steps.generated.js";
import type { Table } from "../core/table.js";
import type { NextWord } from "./word.js";

/**
 * `Taken`, with `Wanted` (a tally) more pairs in it.
 *
 *     while (wanted) {
 *       const pair = `${across[nextByte()]},${down[nextByte()]}`
 *       if (fair(pair) && !taken.has(pair)) taken.add(pair), wanted--
 *     }
 *
 * One loop may take only 999 steps, so this one calls `DrawBurst`, which stops after a hundred words.
 */
export type Draw<
  Across extends Table,
  Down extends Table,
  Word extends string,
  Taken,
  Wanted extends string,
> = Wanted extends ""
  ? Taken
  : DrawBurst<Across, Down, Word, "", Taken, Wanted, "100"> extends [
        infer LastWord extends string,
        infer More,
        infer Left extends string,
      ]
    ? Draw<Across, Down, LastWord, More, Left>
    : never;

/** A word has four bytes, which make two pairs. `Unread` is what is left of it. */
type DrawBurst<
  Across extends Table,
  Down extends Table,
  Word extends string,
  Unread extends string,
  Taken,
  Wanted extends string,
  Fuel extends string,
> = Wanted extends `*${infer Fewer}`
  ? Unread extends `${infer A}${infer B}${infer C}${infer D}${infer Rest}`
    ? // An unfair byte makes the pair `never`, which every set holds, so it is skipped like a repeat.
      `${Across[A][B]},${Down[C][D]}` extends Taken
      ? DrawBurst<Across, Down, Word, Rest, Taken, Wanted, Fuel>
      : DrawBurst<Across, Down, Word, Rest, Taken | `${Across[A][B]},${Down[C][D]}`, Fewer, Fuel>
    : Fuel extends "0"
      ? [Word, Taken, Wanted]
      : DrawBurst<Across, Down, NextWord<Word>, NextWord<Word>, Taken, Wanted, Previous[Fuel]>
  : [Word, Taken, Wanted];
