/** Sets of tallies, such as `"*" | "***"`. */
import type { ForEach } from "./idioms.js";
import type { Minus, Tally } from "./tally.js";

/** The smallest: the one that no other is a shorter start of. */
export type Smallest<Counts extends Tally> = Exclude<Counts, `${Counts}*${string}`>;

/** The largest: the one that starts with each of them. */
export type Largest<Counts extends Tally, All extends Tally = Counts> = Counts extends ForEach
  ? [Extract<All, `${Counts}*${string}`>] extends [never]
    ? Counts
    : never
  : never;

/** How many numbers there are from the smallest to the largest: 3 for `"**" | "****"`. */
export type RangeSize<Counts extends Tally> = Minus<`${Largest<Counts>}*`, Smallest<Counts>>;
