// Lesson 11. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

/** The items in the opposite order. */
export type Reverse<List, Done extends unknown[] = []> = "TODO";

/** How many items of `List` fit `Kind`, for a list of hundreds. */
export type CountLong<List, Kind, Found extends unknown[] = []> = "TODO";

/** Moves the first item to the end. */
type RotateOnce<List> = List extends [infer Head, ...infer Rest] ? [...Rest, Head] : [];

/** `RotateOnce`, done `Steps` times. */
export type Spin<List, Steps, Done extends unknown[] = []> = "TODO";

/** `Bursts` spins of `Steps` steps each. */
export type SpinBursts<List, Bursts, Steps, Done extends unknown[] = []> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
