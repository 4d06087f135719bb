/** Checks that a number is whole and within bounds. */
import type { OnceKnown } from "./idioms.js";
import type { IsWhole, LiteralProblem, MustBe, None, NonLiteralKind, Quote } from "./input.js";
import type { Limits } from "./limits.js";
import type { AtLeast, Decimal, Tally, TallyOf } from "./tally.js";
import type { OneCharacter } from "./text.js";

export type WholeFrom<Low extends string, High extends string> = `a whole number from ${Low} to ${High}`;

/** A message unless `Value` is a whole number from `Low` to `High`. */
export type RangeProblem<Key extends string, Value, Low extends Tally, High extends Tally> = Key extends OnceKnown
  ? NonLiteralKind<Value> extends None
    ? InRange<Value, Low, High> extends true
      ? None
      : MustBe<Key, WholeFrom<Decimal<Low>, Decimal<High>>, Quote<Value>>
    : LiteralProblem<Key, Value>
  : never;

/** A number of five digits is out of every range, and is refused before anyone makes a tally of it. */
type InRange<Value, Low extends Tally, High extends Tally> =
  IsWhole<Value> extends true
    ? `${Value & number}` extends `${FiveCharacters}${string}`
      ? false
      : AtLeast<TallyOf<Value & number>, Low> extends true
        ? AtLeast<High, TallyOf<Value & number>>
        : false
    : false;

type FiveCharacters = `${OneCharacter}${OneCharacter}${OneCharacter}${OneCharacter}${OneCharacter}`;

/**
 * A message unless `Width` and `Height` can be the sides of a rectangle. A setup, `RandomsBitsPair` and `SetBomb` all
 * ask this with the same arguments, so the compiler works it out once.
 */
export type SidesProblem<Width, Height> = [Width] extends [OnceKnown]
  ? SideProblem<"width", Width> extends infer Message extends string
    ? Message
    : SideProblem<"height", Height>
  : never;

type SideProblem<Key extends string, Value> = RangeProblem<Key, Value, "*", TallyOf<Limits["side"]>>;
