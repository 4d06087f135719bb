// Lesson 13. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

/** The number that the text spells, or `undefined`. */
export type ToNumber<Text> = "TODO";

/** The characters of the text, as a tuple. */
export type Characters<Text, Found extends unknown[] = []> = "TODO";

/** A tuple of strings and numbers as one string, with a space between the items. */
export type Join<List> = "TODO";

/** `Found` with `Word` at its end, unless the word is `""`. */
export type AddWord<Found extends unknown[], Word> = "TODO";

/** The words of the text, as a tuple. Any number of spaces separates them. */
export type Words<Text, Found extends unknown[] = []> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
