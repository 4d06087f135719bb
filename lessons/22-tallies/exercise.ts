// Lesson 22. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

/** A whole number as that many stars: 3 is `"***"`, and 0 is `""`. */
export type Tally = string;

/** The column or the row that comes after. */
// biome-ignore format: a table reads best in rows
export interface Next {
  [name: string]: string;
  a: "b"; b: "c"; c: "d"; d: "e"; e: "f"; f: "g"; g: "h"; h: "end";
  "1": "2"; "2": "3"; "3": "4"; "4": "5"; "5": "6"; "6": "7"; "7": "8"; "8": "end";
}

/** Whether `Count` is as large as `Other`, or larger. */
export type AtLeast<Count extends Tally, Other extends Tally> = "TODO";

/** The difference, or zero where it would be negative. */
export type Minus<Count extends Tally, Other extends Tally> = "TODO";

/** The set of every total that takes one tally from each set of the tuple `Parts`. */
export type Totals<Parts, Sum extends Tally = ""> = "TODO";

/** The first name that is in the set `Names`, stepping on from `Name`; or `never` when there is none. */
export type Least<Names, Name extends string> = "TODO";

/** How many names are in the set `Names`, from `Name` to the end, as a tally. */
export type CountNames<Names, Name extends string, Count extends Tally = ""> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
