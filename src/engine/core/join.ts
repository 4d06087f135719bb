import type { MustBe, NonLiteralKind, NotLiteral, Quote, Refusal } from "./input.js";
import type { Next } from "./steps.generated.js";
import type { ToNumber, WithHundreds } from "./tally.js";

/**
 * The items of a tuple as one text, with `After` after each; or a `Refusal` that names `Key`.
 *
 * It reads by index, because taking the head off a long tuple builds a new tuple at every step. One loop may take
 * only 999 steps, so an outer loop counts hundreds and an inner one counts within a hundred.
 */
export type Join<
  Key extends string,
  Items extends readonly unknown[],
  After extends string,
  Hundreds extends string = "0",
  Done extends string = "",
> =
  JoinHundred<Key, Items, After, Hundreds> extends infer Part
    ? Part extends [infer Last extends string]
      ? `${Done}${Last}`
      : Part extends string
        ? Join<Key, Items, After, Next[Hundreds], `${Done}${Part}`>
        : Part
    : never;

/** A hundred items as text. The last part, which may be shorter, comes in a tuple. */
type JoinHundred<
  Key extends string,
  Items extends readonly unknown[],
  After extends string,
  Hundreds extends string,
  Units extends string = "0",
  Done extends string = "",
  Index extends number = ToNumber<WithHundreds<Hundreds, Units>>,
> = Units extends "100"
  ? Done
  : Index extends Items["length"]
    ? [Done]
    : ItemText<Key, Items[Index]> extends string
      ? JoinHundred<Key, Items, After, Hundreds, Next[Units], `${Done}${ItemText<Key, Items[Index]>}${After}`>
      : ItemText<Key, Items[Index]>;

type ItemText<Key extends string, Item> =
  NonLiteralKind<Item> extends infer Kind extends string
    ? Refusal<NotLiteral<Key, Kind>>
    : Item extends string | number
      ? `${Item}`
      : Refusal<MustBe<Key, "text", Quote<Item>>>;
