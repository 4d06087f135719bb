// What every checks.ts is written with. Lesson 19 explains how it works; until then there is no need to read it.

/** Underlines a check that fails. Hover the underline to read what was expected and what your type gave. */
export type Expect<Verdict extends true> = Verdict;

/** `true` when the two types are exactly the same, otherwise both of them, written out in full. */
export type Same<Got, Expected> =
  IsAny<Got> extends true
    ? { expected: Spell<Expected>; got: Got }
    : Equal<Got, Expected> extends true
      ? true
      : Equal<Spell<Got>, Expected> extends true
        ? { expected: Spell<Expected>; got: "the right properties, but as an intersection, not one object" }
        : { expected: Spell<Expected>; got: Spell<Got> };

type Equal<Left, Right> =
  (<Probe>() => Probe extends Left ? 1 : 2) extends <Probe>() => Probe extends Right ? 1 : 2 ? true : false;

/** Only `any` and `never` fit a type that nobody else has. Unlike `0 extends 1 & Value`, this survives a compiler error. */
type IsAny<Value> = [Value] extends [Unheard] ? ([Value] extends [never] ? false : true) : false;
declare const unheard: unique symbol;
type Unheard = typeof unheard;

/** The same type, rebuilt so that a message shows its contents and not the name of an alias. */
type Spell<Value> = (Value extends KnownByName
  ? [Value]
  : Value extends object
    ? [{ [Key in keyof Value]: Spell<Value[Key]> }]
    : [Value])[0];

/** Lesson 28's operations and bots. Until they have an input, their contents say nothing. */
type KnownByName = { input: unknown; output: unknown } | { view: unknown; reveal: unknown };

/** `Bits<"011">` is `["0", "1", "1"]`. It keeps the checks short. */
export type Bits<Digits extends string> = Digits extends `${infer Bit extends "0" | "1"}${infer Rest}`
  ? [Bit, ...Bits<Rest>]
  : [];

/** `Text<["0", "1", "1"]>` is `"011"`. It keeps the messages short; what is no row of symbols stays as it is. */
export type Text<Row, Written extends string = ""> = Row extends [infer Mark extends string | number, ...infer Rest]
  ? Rest extends []
    ? `${Written}${Mark}`
    : Text<Rest, `${Written}${Mark}`>
  : Row;

/** `Text` for each row of a grid. */
export type Picture<Grid> = { [Y in keyof Grid]: Text<Grid[Y]> };

/* eslint @typescript-eslint/no-unused-vars: off */
