import type { Join } from "../parts.js";

/** The row with `"."` in place of each 0. */
export type Dots<Row> = { [Key in keyof Row]: Row[Key] extends 0 ? "." : Row[Key] };

/** `". 2 #"` for `[0, 2, "#"]`. */
export type DrawRow<Row> = Join<Dots<Row>>;

type Alphabet = ["a", "b", "c", "d", "e", "f", "g", "h"];
type Letters<Row> = { [Key in keyof Row]: Key extends keyof Alphabet ? Alphabet[Key] : "?" };

/** `{ cols: "a b c" }` for any row of three cells. */
export type Header<Row> = { cols: Join<Letters<Row>> };

type Lines = { row1: 0; row2: 1; row3: 2; row4: 3; row5: 4; row6: 5; row7: 6; row8: 7 };

/** An object with each row of the view drawn under its key: `row1`, `row2` and so on. */
export type DrawRows<View extends unknown[]> = {
  [Line in keyof Lines as `${Lines[Line]}` extends keyof View ? Line : never]: DrawRow<View[Lines[Line]]>;
};

/** One object with all the properties of an intersection. */
export type Merge<Parts> = { [Key in keyof Parts]: Parts[Key] };

/** One object: the header, and then the rows. */
export type Show<View extends unknown[]> = Merge<Header<View[0]> & DrawRows<View>>;
