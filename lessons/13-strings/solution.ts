/** The number that the text spells, or `undefined`. */
export type ToNumber<Text> = Text extends `${infer Value extends number}` ? Value : undefined;

/** The characters of the text, as a tuple. */
export type Characters<Text, Found extends unknown[] = []> = Text extends `${infer Head}${infer Rest}`
  ? Characters<Rest, [...Found, Head]>
  : Found;

/** A tuple of strings and numbers as one string, with a space between the items. */
export type Join<List> = List extends [infer Head extends string | number, ...infer Rest]
  ? Rest extends []
    ? `${Head}`
    : `${Head} ${Join<Rest>}`
  : "";

/** `Found` with `Word` at its end, unless the word is `""`. */
export type AddWord<Found extends unknown[], Word> = Word extends "" ? Found : [...Found, Word];

/** The words of the text, as a tuple. Any number of spaces separates them. */
export type Words<Text, Found extends unknown[] = []> = Text extends `${infer Word} ${infer Rest}`
  ? Words<Rest, AddWord<Found, Word>>
  : AddWord<Found, Text>;
