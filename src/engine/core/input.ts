/** What every public type needs to guard its input: telling a literal from a wider type, and saying so. */
import type { ForEach, OnceKnown } from "./idioms.js";
import type { Clip } from "./text.js";

/**
 * "There is none", where a message or a name might have been. `undefined` would not do: without `strictNullChecks` it
 * extends `string`, and every test for a message would find one.
 */
export type None = false;

/** What a type gives in place of its result when the input is bad. With `& {}` a hover shows it as `{ problem }`. */
export type Refusal<Message extends string = string> = { problem: Message } & {};

/** The first message among some checks, each of which is a message or `None`. */
export type FirstProblem<First, Second, Third = None, Fourth = None> = First extends string
  ? First
  : Second extends string
    ? Second
    : Third extends string
      ? Third
      : Fourth;

/** A name for `Value` if it stands for more than one value, or for none. For a literal, `None`. */
export type NonLiteralKind<Value> = 0 extends 1 & Value // Only `1 & any` has room for a 0.
  ? "any"
  : [Value] extends [never]
    ? "never"
    : true extends IsUnion<Value>
      ? "a union"
      : Widened<Value>;

/** Compares each member with the whole. Only in a union is a member less than that. */
export type IsUnion<Member, Whole = Member> = Member extends ForEach
  ? [Whole] extends [Member]
    ? false
    : true
  : never;

/** A name for `Value` if it is as wide as `string` or an array of any length. */
type Widened<Value> = Value extends string | number
  ? // A record of one literal key requires that key. A record of `string` or `a${string}` requires none.
    Record<never, never> extends Record<Value, true>
    ? Value extends string
      ? "string"
      : "number"
    : None
  : Value extends readonly unknown[]
    ? number extends Value["length"]
      ? "an array"
      : true extends IsUnion<Value["length"]>
        ? "an array"
        : None
    : unknown extends Value
      ? Value extends object // Without `strictNullChecks`, `unknown` extends any object whose keys are all optional.
        ? None
        : "unknown"
      : bigint extends Value
        ? Value extends bigint
          ? "bigint"
          : None
        : None;

export type NotLiteral<Key extends string, Kind extends string> = `${Key} must be a literal, not ${Kind}`;
export type MustBe<
  Key extends string,
  Wanted extends string,
  Given extends string,
> = `${Key} must be ${Wanted}, not ${Given}`;

/** A message if `Value` is not a literal. */
export type LiteralProblem<Key extends string, Value> =
  NonLiteralKind<Value> extends infer Kind extends string ? NotLiteral<Key, Kind> : None;

/** A message unless `Value` is a literal and one of `Allowed`, which `Wanted` describes. */
export type ChoiceProblem<Key extends string, Value, Allowed, Wanted extends string> = Key extends OnceKnown
  ? NonLiteralKind<Value> extends None
    ? Value extends Allowed
      ? None
      : MustBe<Key, Wanted, Quote<Value>>
    : LiteralProblem<Key, Value>
  : never;

/** A value as a message shows it. Single quotes, because a hover prints a backslash before each double one. */
export type Quote<Value> = Value extends string
  ? `'${Clip<Value>}'`
  : Value extends bigint
    ? `${Value}n`
    : Value extends number | boolean | null | undefined
      ? `${Value}`
      : Value extends readonly unknown[]
        ? "a list"
        : "an object";

/** True for 0, 1, 2 and so on, up to where a number is written with an exponent. */
export type IsWhole<Value> = Value extends number
  ? `${Value}` extends `-${string}`
    ? false
    : `${Value}` extends `${bigint}`
      ? true
      : false
  : false;

/** True for `undefined` alone: not for `any` or `never`, which are bad values and not missing ones. */
export type IsAbsent<Value> = 0 extends 1 & Value
  ? false
  : [Value, undefined] extends [undefined, Value]
    ? true
    : false;

/** The value at `Key`, or `Default` when the key is missing or holds `undefined`. */
export type Option<Given, Key extends string, Default = undefined> = Key extends keyof Given
  ? IsAbsent<Given[Key]> extends true
    ? Default
    : Given[Key]
  : Default;
