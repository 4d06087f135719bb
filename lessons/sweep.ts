// A type that only lists the cases in checks.ts would pass them. So each type also gets a sweep: it is called with many
// more arguments, and must answer as the solution does. There is no need to read this file.
import type { Same } from "./check.js";

/**
 * `"all agree"`, or the first call of `Name` on which your type and the solution differ.
 * `Choices` has a list for each parameter, and every combination is tried.
 */
export type Sweep<Calls, Name extends keyof Calls, Choices> = FirstDifference<Calls, Name, Combinations<Choices>>;

/** A generic type cannot be passed as an argument. An interface can, and `this` lets its members see what is added to it. */
export interface Call {
  // biome-ignore lint/suspicious/noExplicitAny: the arguments must fit any constraint
  given: any[];
}

type FirstDifference<Calls, Name extends keyof Calls, Cases> = Cases extends [infer Given, ...infer Later]
  ? (Calls & { given: Given })[Name] extends [infer Yours, infer Right]
    ? Same<Yours, Right> extends true
      ? FirstDifference<Calls, Name, Later>
      : { given: Given; right: Right; yours: Yours }
    : never
  : "all agree";

/** Every tuple with one item from each list: `[[0, "a"], [1, "a"]]` for `[[0, 1], ["a"]]`. */
export type Combinations<Choices, Found = [[]]> = Choices extends [infer Items, ...infer Later]
  ? Combinations<Later, WithEach<Found, Items>>
  : Found;

type WithEach<Starts, Items, Found extends unknown[] = []> = Starts extends [
  infer Start extends unknown[],
  ...infer Rest,
]
  ? WithEach<Rest, Items, [...Found, ...Endings<Start, Items>]>
  : Found;

type Endings<Start extends unknown[], Items> = { [At in keyof Items]: [...Start, Items[At]] } extends infer All extends
  unknown[]
  ? All
  : never;

/** `[0, 1, 2]` for 2. */
export type UpTo<Last, Found extends unknown[] = []> = Found["length"] extends Last
  ? [...Found, Last]
  : UpTo<Last, [...Found, Found["length"]]>;

/** Every tuple of that length that can be made of `Items`. */
export type Lists<Items, Length, Choices extends unknown[] = []> = Choices["length"] extends Length
  ? Combinations<Choices>
  : Lists<Items, Length, [...Choices, Items]>;

/** Every cell from `[0, 0]` to `[Last, Last]`. */
export type CellsOf<Last> = Lists<UpTo<Last>, 2>;

/** Every text with one piece from each list. */
export type Texts<Choices, Pieces = Combinations<Choices>> = { [At in keyof Pieces]: Glue<Pieces[At]> };

type Glue<Pieces> = Pieces extends [infer Head extends string | number, ...infer Rest] ? `${Head}${Glue<Rest>}` : "";

/** Every set of those items, the empty one too. */
export type Sets<Items, Found extends unknown[] = [never]> = Items extends [infer Item, ...infer Rest]
  ? Sets<Rest, [...Found, ...{ [At in keyof Found]: Found[At] | Item }]>
  : Found;

/* eslint @typescript-eslint/no-explicit-any: off */
