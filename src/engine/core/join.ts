import type { MustBe, NonLiteralKind, NotLiteral, Quote, Refusal } from "./input.js";
import type { Limits } from "./limits.js";
import type { Next } from "./steps.generated.js";
import type { Decimal, Tally, ToNumber, WithHundreds } from "./tally.js";

export interface JoinOptions {
  /** What a message calls an item. */
  name: string;
  /** The text to put after each item. */
  after: string;
  /** The message for a tuple of more than `Limits["items"]`. */
  tooLong: string;
}

/**
 * The items of a tuple as one text, or a `Refusal`.
 *
 *     items.map((item) => `${item}${after}`).join("")
 *
 * It reads by index, because taking the head off a long tuple builds a new tuple at every step. One loop may take
 * only 999 steps, so an outer loop counts hundreds and an inner one counts within a hundred.
 */
export type Join<
  Items extends readonly unknown[],
  Options extends JoinOptions,
> = `${Limits["items"]}` extends keyof Items ? Refusal<Options["tooLong"]> : JoinHundreds<Items, Options>;

type JoinHundreds<
  Items extends readonly unknown[],
  Options extends JoinOptions,
  Hundreds extends Tally = "",
  Done extends string = "",
> =
  JoinHundred<Items, Options, Decimal<Hundreds>> extends infer Part
    ? Part extends Joined
      ? Part["isLast"] extends true
        ? `${Done}${Part["text"]}`
        : JoinHundreds<Items, Options, `${Hundreds}*`, `${Done}${Part["text"]}`>
      : Part
    : never;

interface Joined<Text extends string = string, IsLast extends boolean = boolean> {
  text: Text;
  isLast: IsLast;
}

/** The items from `Hundreds * 100` on, up to a hundred of them. */
type JoinHundred<
  Items extends readonly unknown[],
  Options extends JoinOptions,
  Hundreds extends string,
  Units extends string = "0",
  Done extends string = "",
> = Units extends "100"
  ? Joined<Done, false>
  : ToNumber<WithHundreds<Hundreds, Units>> extends Items["length"]
    ? Joined<Done, true>
    : ItemText<Options, Items[ToNumber<WithHundreds<Hundreds, Units>>]> extends infer Text extends string
      ? JoinHundred<Items, Options, Hundreds, Next[Units], `${Done}${Text}`>
      : ItemText<Options, Items[ToNumber<WithHundreds<Hundreds, Units>>]>;

/** An item with what comes after it, or a `Refusal`. */
type ItemText<Options extends JoinOptions, Item> =
  NonLiteralKind<Item> extends infer Kind extends string
    ? Refusal<NotLiteral<Options["name"], Kind>>
    : Item extends string | number
      ? `${Item}${Options["after"]}`
      : Refusal<MustBe<Options["name"], "text", Quote<Item>>>;
