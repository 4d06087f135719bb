/**
 * Sets of numerals (`"1" | "2"`) or of letters (`"a" | "b"`).
 *
 * A union has no order that two compilers agree on, so these types get theirs by stepping through `Next`.
 */
import type { Next, Previous } from "./steps.generated.js";

/** Every name from `First` to `Last`: `Span<"a", "c">` is `"a" | "b" | "c"`. */
export type Span<First extends string, Last extends string, Names extends string = never> = First extends Last
  ? Names | Last
  : Span<Next[First], Last, Names | First>;

/** A name and the ones on each side of it. */
export type Near<Name extends string> = Previous[Name] | Name | Next[Name];

/** The first of `Names`, looking from `From` on. There must be one. */
export type Least<Names extends string, From extends string> = From extends Names ? From : Least<Names, Next[From]>;

/** How many `Names` there are, looking from `Start` on: `"1" | "4"` gives `"**"`. */
// biome-ignore format: a flat ladder
export type TallyNames<Names extends string, Start extends string, Count extends string = ""> =
  [Names] extends [never] ? Count
  : TallyNames<Without<Names, Least<Names, Start>>, Least<Names, Start>, `${Count}*`>;

/** A tally of one if `Member` is in `Members`, and of zero if not. */
export type OneIf<Member, Members> = Member extends Members ? "*" : "";

/**
 * `Names` without some of them. `Exclude` would visit every member. Inference does the same job in one step: it strikes
 * out what matches `Name`, and hands `Rest` the remainder.
 */
export type Without<Names extends string, Name extends string> = [Names] extends [Name]
  ? never
  : [Names] extends [Name | (infer Rest extends string)]
    ? Rest
    : never;
