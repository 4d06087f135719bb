import type { Next } from "../core/steps.generated.js";
import type { Table, WithDefault } from "../core/table.js";
import type { Digit, DigitTally, Tally, TallyOf, Twice } from "../core/tally.js";
import type { LevelDice } from "./dice.generated.js";

/**
 * A fair die with the faces 0 to `Sides - 1`: a table from the two hex digits of a byte to a face.
 * `Die<9>["1"]["4"]` is `"2"`, since hex 14 is 20.
 *
 * The last few bytes would favor the low faces, so they give `never` and are thrown away.
 *
 *     byte < 256 - 256 % sides ? byte % sides : undefined
 */
export type Die<Sides extends number> = Sides extends keyof LevelDice ? LevelDice[Sides] : ComputedDie<Sides>;

/** The levels' dice are written out, which saves Expert 3,000 instantiations. Any other is computed. */
export type ComputedDie<Sides extends number> = ByHexDigits<
  Remainders<Multiples<TallyOf<Sides>>, FacesOf<TallyOf<Sides>>>
>;

/** The multiples of `Sides` at which a whole round of faces starts and still fits in a byte. */
type Multiples<
  Sides extends Tally,
  Start extends Tally = "",
  Found extends Tally = never,
> = `${Start}${Sides}` extends `${TallyOf<257>}${string}` ? Found : Multiples<Sides, `${Start}${Sides}`, Found | Start>;

interface DieFace<Numeral extends string = string, Count extends Tally = Tally> {
  numeral: Numeral;
  count: Count;
}

/** Every face, as a numeral and as a tally. */
type FacesOf<
  Sides extends Tally,
  Numeral extends string = "0",
  Count extends Tally = "",
  Found extends DieFace = never,
> = Count extends Sides ? Found : FacesOf<Sides, Next[Numeral], `${Count}*`, Found | DieFace<Numeral, Count>>;

/** For the tally of each fair byte, its face. A template adds a face to every start at once, so nothing is divided. */
type Remainders<Starts extends Tally, Faces extends DieFace> = WithDefault<
  { [Each in Faces as `${Starts}${Each["count"]}`]: Each["numeral"] },
  never
>;

/** The same table, by the high digit and then the low. */
type ByHexDigits<ByTally extends Table> = {
  [High in HexDigit]: ByLowDigit<ByTally, Twice<Twice<Twice<Twice<DigitTally[High]>>>>>;
};

type ByLowDigit<ByTally extends Table, Sixteens extends Tally> = {
  [Low in HexDigit]: ByTally[`${Sixteens}${DigitTally[Low]}`];
};

type HexDigit = Digit | "a" | "b" | "c" | "d" | "e" | "f";
