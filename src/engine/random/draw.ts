/** Distinct pairs from the generator. The order of draws is part of the saved-game format: see docs/saved-games.md. */
import type { Previous } from "../core/steps.generated.js";
import type { Table } from "../core/table.js";
import type { Tally } from "../core/tally.js";
import type { Die } from "./die.js";
import type { NextWord, Word } from "./word.js";

/** A zero-based column and row, such as `"4,0"`. A union of pairs is a set. */
export type Pair = string;

/**
 * `Taken`, with `Wanted` more pairs in it, drawn from the words that follow `Start`.
 *
 *     while (wanted) {
 *       const pair = `${across[nextByte()]},${down[nextByte()]}`
 *       if (fair(pair) && !taken.has(pair)) taken.add(pair), wanted--
 *     }
 */
export type Draw<
  Width extends number,
  Height extends number,
  Start extends Word,
  Taken extends Pair,
  Wanted extends Tally,
> = DrawAll<Die<Width>, Die<Height>, NextWord<Start>, Drawing<Taken, Wanted>>;

/** The state of the loop. */
interface Drawing<Taken extends Pair = Pair, Wanted extends Tally = Tally> {
  taken: Taken;
  wanted: Wanted;
}

/** One loop may take only 999 steps, so this one calls `DrawBurst`, which stops after a hundred words. */
type DrawAll<
  Across extends Table,
  Down extends Table,
  Current extends Word,
  Now extends Drawing,
> = Now["wanted"] extends ""
  ? Now["taken"]
  : DrawBurst<Across, Down, Current, Now> extends Paused<infer Unread, infer Later>
    ? DrawAll<Across, Down, Unread, Later>
    : never;

interface Paused<Unread extends Word, Now extends Drawing> {
  unread: Unread;
  now: Now;
}

type DrawBurst<
  Across extends Table,
  Down extends Table,
  Current extends Word,
  Now extends Drawing,
  StepsLeft extends string = "100",
> = StepsLeft extends "0"
  ? Paused<Current, Now>
  : Now["wanted"] extends ""
    ? Paused<Current, Now>
    : DrawBurst<Across, Down, NextWord<Current>, DrawTwo<Across, Down, Current, Now>, Previous[StepsLeft]>;

/** A word has four bytes, which make two pairs. */
type DrawTwo<
  Across extends Table,
  Down extends Table,
  Current extends Word,
  Now extends Drawing,
> = Current extends `${infer A}${infer B}${infer C}${infer D}${infer E}${infer F}${infer G}${infer H}`
  ? TakePair<TakePair<Now, `${Across[A][B]},${Down[C][D]}`>, `${Across[E][F]},${Down[G][H]}`>
  : never;

/** An unfair byte makes the pair `never`, which every set holds, so it is skipped like a repeat. */
type TakePair<Now extends Drawing, Drawn extends Pair> = `${Drawn}` extends Now["taken"]
  ? Now
  : Now["wanted"] extends `*${infer Fewer}`
    ? Drawing<Now["taken"] | Drawn, Fewer>
    : Now;
