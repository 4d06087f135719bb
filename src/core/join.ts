import type { MustBe, NotLiteral, Quote, Refusal, Vagueness } from "./input.js";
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
    ? Part extends ""
      ? Done
      : Part extends string
        ? Join<Key, Items, After, Next[Hundreds], `${Done}${Part}`>
        : Part
    : never;

type JoinHundred<
  Key extends string,
  Items extends readonly unknown[],
  After extends string,
  Hundreds extends string,
  Units extends string = "0",
  Done extends string = "",
> = Units extends "100"
  ? Done
  : Items extends Record<WithHundreds<Hundreds, Units>, unknown>
    ? ItemText<Key, Items[ToNumber<WithHundreds<Hundreds, Units>>]> extends infer Text
      ? Text extends string
        ? JoinHundred<Key, Items, After, Hundreds, Next[Units], `${Done}${Text}${After}`>
        : Text
      : never
    : Done;

type ItemText<Key extends string, Item> =
  Vagueness<Item> extends infer Kind extends string
    ? Refusal<NotLiteral<Key, Kind>>
    : Item extends string | number
      ? `${Item}`
      : Refusal<MustBe<Key, "text", Quote<Item>>>;
