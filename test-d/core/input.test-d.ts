import { expectTypeOf } from "expect-type";
import type {
  ChoiceProblem,
  FirstProblem,
  IsWhole,
  None,
  NonLiteralKind,
  Option,
} from "../../src/engine/core/input.js";

// Every type that is not one value has a name for the message.
expectTypeOf<
  [NonLiteralKind<any>, NonLiteralKind<never>, NonLiteralKind<unknown>, NonLiteralKind<1 | 2>]
>().toEqualTypeOf<["any", "never", "unknown", "a union"]>();
expectTypeOf<[NonLiteralKind<string>, NonLiteralKind<`a${string}`>, NonLiteralKind<number>]>().toEqualTypeOf<
  ["string", "string", "number"]
>();
expectTypeOf<[NonLiteralKind<"a"[]>, NonLiteralKind<["a", "b"?]>]>().toEqualTypeOf<["an array", "an array"]>();
expectTypeOf<
  NonLiteralKind<""> | NonLiteralKind<"toString"> | NonLiteralKind<0> | NonLiteralKind<true> | NonLiteralKind<[]>
>().toEqualTypeOf<None>();

expectTypeOf<NonLiteralKind<{ base?: "emoji" }>>().toEqualTypeOf<None>();

// A check gives a message or `None`, and the first message wins.
expectTypeOf<ChoiceProblem<"size", "s", "s" | "m", "s or m">>().toEqualTypeOf<None>();
expectTypeOf<ChoiceProblem<"size", "xl", "s" | "m", "s or m">>().toEqualTypeOf<"size must be s or m, not 'xl'">();
expectTypeOf<
  ChoiceProblem<"size", string, "s" | "m", "s or m">
>().toEqualTypeOf<"size must be a literal, not string">();
expectTypeOf<FirstProblem<None, "second", "third">>().toEqualTypeOf<"second">();
expectTypeOf<FirstProblem<None, None>>().toEqualTypeOf<None>();

expectTypeOf<[IsWhole<0>, IsWhole<-1>, IsWhole<1.5>, IsWhole<"1">]>().toEqualTypeOf<[true, false, false, false]>();

// A key that holds `undefined` is missing. One that holds `never` is not.
expectTypeOf<[Option<{ a: 1 }, "a", 0>, Option<{ a: 1 }, "b", 0>, Option<{ a: undefined }, "a", 0>]>().toEqualTypeOf<
  [1, 0, 0]
>();
expectTypeOf<Option<{ a: never }, "a", 0>>().toBeNever();
