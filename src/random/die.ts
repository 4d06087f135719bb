import type { Span } from "../core/names.js";
import type { Previous } from "../core/steps.generated.js";
import type { Settled, Table } from "../core/table.js";
import type { Digit, DigitTally, TallyOf, Twice } from "../core/tally.js";

/**
 * A fair die with the faces 0 to `Sides - 1`: a table from the two hex digits of a byte to a face.
 *
 * The last few bytes would favor the low faces, so they give `never` and are thrown away.
 *
 *     byte < 256 - 256 % sides ? byte % sides : undefined
 */
export type Die<Sides extends number> = Faces<Remainders<Sides, Rounds<TallyOf<Sides>>>>;

/** The multiples of `Sides` at which a whole round of faces starts. */
type Rounds<
  Sides extends string,
  Start extends string = "",
  Starts extends string = never,
> = `${Start}${Sides}` extends `${TallyOf<257>}${string}` ? Starts : Rounds<Sides, `${Start}${Sides}`, Starts | Start>;

/** Each face, under every tally that leaves it as the remainder. One template names them all, with no division. */
type Remainders<Sides extends number, Starts extends string> = Settled<{
  [Face in Span<"0", Previous[`${Sides}`]> as `${Starts}${TallyOf<Face>}`]: Face;
}>;

type Faces<Remainder extends Table, Fair = keyof Remainder> = {
  [High in HexDigit]: FacesFrom<Twice<Twice<Twice<Twice<DigitTally[High]>>>>, Remainder, Fair>;
};

/** The faces of the sixteen bytes from `Base` on. */
type FacesFrom<Base extends string, Remainder extends Table, Fair> = {
  [Low in HexDigit]: `${Base}${DigitTally[Low]}` extends Fair ? Remainder[`${Base}${DigitTally[Low]}`] : never;
};

type HexDigit = Digit | "a" | "b" | "c" | "d" | "e" | "f";
