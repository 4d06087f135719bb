import type { TenTimes, Twice } from "./tally.js";

/** `Text` with every `From` turned into `To`. It takes one step for each, so keep the text short. */
export type Replace<
  Text extends string,
  From extends string,
  To extends string,
  Done extends string = "",
> = Text extends `${infer Head}${From}${infer Rest}`
  ? Replace<Rest, From, To, `${Done}${Head}${To}`>
  : `${Done}${Text}`;

/** `Text` with each of the strings in `Froms` turned into `To`. */
export type ReplaceEach<Text extends string, Froms extends string[], To extends string> =
  Text extends Containing<Froms[number]>
    ? Froms extends [infer From extends string, ...infer Others extends string[]]
      ? ReplaceEach<Replace<Text, From, To>, Others, To>
      : Text
    : Text;

/** The pattern for any text that has one of `Parts` in it. */
export type Containing<Parts extends string> = `${string}${Parts}${string}`;

/**
 * Patterns for so many characters. A placeholder that is directly followed by another takes exactly one, so
 * `${Characters10}${infer Rest}` skips ten characters in one step. `${string}` will not do: a run of those collapses into one.
 */
// biome-ignore lint/suspicious/noExplicitAny: the only placeholder that takes any character and does not collapse
export type OneCharacter = `${any}`;
export type Characters10 = TenTimes<OneCharacter>;
export type Characters40 = Twice<Twice<Characters10>>;
export type Characters100 = TenTimes<Characters10>;
export type Characters400 = TenTimes<Characters40>;
export type Characters500 = `${Characters400}${Characters100}`;

/** What follows the first characters of `Text`, as many as `Pattern` has. After a shorter text, nothing does. */
export type Drop<Text extends string, Pattern extends string> = Text extends `${Pattern}${infer Rest}` ? Rest : "";

/** The first characters of `Text`, as many as `Pattern` has: all that `Drop` leaves out. */
export type Take<Text extends string, Pattern extends string> = Text extends `${infer Head}${Drop<Text, Pattern>}`
  ? Head
  : never;

export type LongerThan<Text extends string, Pattern extends string> = Drop<Text, Pattern> extends "" ? false : true;

/** `Text`, short enough to quote in a message. */
export type Clip<Text extends string> =
  LongerThan<Text, Characters40> extends true ? `${Take<Text, Characters40>}...` : Text;

/** `"1 mine"`, `"2 mines"`. */
export type Plural<Numeral extends string | number, Noun extends string> = `${Numeral}` extends "1"
  ? `1 ${Noun}`
  : `${Numeral} ${Noun}s`;
