import type { Span } from "../core/names.js";
import type { Previous } from "../core/steps.generated.js";
import type { Cached, Table } from "../core/table.js";
import type { Digit, DigitTally, TallyOf, Twice } from "../core/tally.js";

/**
 * A fair die with the faces 0 to `Sides - 1`: a table from the two hex digits of a byte to a face.
 *
 * The last few bytes would favor the low faces, so they give `never` and are thrown away.
 *
 *     byte < 256 - 256 % sides ? byte % sides : undefined
 */
export type Die<Sides extends number> =
  Rounds<TallyOf<Sides>> extends [infer Starts extends string, infer End extends string]
    ? Faces<Remainders<Sides, Starts>, End>
    : never;

/** The multiples of `Sides` at which a whole round of faces starts, and the one at which the last round ends. */
type Rounds<
  Sides extends string,
  End extends string = "",
  Starts extends string = never,
> = `${End}${Sides}` extends `${TallyOf<257>}${string}`
  ? [starts: Starts, end: End]
  : Rounds<Sides, `${End}${Sides}`, Starts | End>;

/** Each face, under every tally that leaves it as the remainder. One template names them all, with no division. */
type Remainders<Sides extends number, Starts extends string> = Cached<{
  [Face in Span<"0", Previous[`${Sides}`]> as `${Starts}${TallyOf<Face>}`]: Face;
}>;

type Faces<Remainder extends Table, End extends string> = {
  [High in HexDigit]: FacesFrom<Twice<Twice<Twice<Twice<DigitTally[High]>>>>, Remainder, End>;
};

/** The faces of the sixteen bytes from `Base` on. */
type FacesFrom<Base extends string, Remainder extends Table, End extends string> = {
  [Low in HexDigit]: `${Base}${DigitTally[Low]}` extends `${End}${string}`
    ? never
    : Remainder[`${Base}${DigitTally[Low]}`];
};

type HexDigit = Digit | "a" | "b" | "c" | "d" | "e" | "f";
