/** A board as people write it (rows, a grid of cells or one string), brought to one form: a tuple of rows. */
import type { MustBe, NonLiteralKind, NotLiteral, Quote, Refusal } from "../core/input.js";
import type { Join } from "../core/join.js";
import type { Limits } from "../core/limits.js";
import type { Characters100, Characters500, Containing, LongerThan, Replace, ReplaceEach } from "../core/text.js";
import type { BoardTextKinds, RowTooLong, TooManyLines, TooManyRows } from "./problems.js";

export type BoardText = string | readonly (string | readonly (string | number)[])[];

/**
 * The rows of a layout or a position, one ASCII character to a cell; or a `Refusal` that names `Key`. Spaces are padding if
 * the text has any of the symbols in `Safe`, and safe cells if it has none.
 */
export type ReadBoardText<Key extends string, Given, Safe extends string> =
  RawRows<Key, Given> extends infer RowTexts
    ? RowTexts extends string[]
      ? Tidy<Key, RowTexts, Space<RowTexts[number], Safe>, Given extends string ? "" : never>
      : RowTexts
    : never;

/** The text of each row, before any cleaning. */
// biome-ignore format: a flat ladder
type RawRows<Key extends string, Given> =
  NonLiteralKind<Given> extends infer Kind extends string ? Refusal<NotLiteral<Key, Kind>>
  : Given extends string ? SplitLines<Key, Given>
  : Given extends readonly unknown[]
    ? `${Limits["side"]}` extends keyof Given ? Refusal<TooManyRows<Key>> : TextOfEachRow<Key, Given>
  : Refusal<MustBe<Key, BoardTextKinds, Quote<Given>>>;

type SplitLines<
  Key extends string,
  Text extends string,
  RowTexts extends string[] = [],
> = RowTexts["length"] extends Limits["boardText"]
  ? Refusal<TooManyLines<Key>>
  : Text extends `${infer First}\n${infer Rest}`
    ? SplitLines<Key, Rest, [...RowTexts, First]>
    : [...RowTexts, Text];

type TextOfEachRow<Key extends string, Given, RowTexts extends string[] = []> = Given extends readonly [
  infer Item,
  ...infer Rest,
]
  ? RowText<Key, Item, NextRow<RowTexts>> extends infer Row
    ? Row extends string
      ? TextOfEachRow<Key, Rest, [...RowTexts, Row]>
      : Row
    : never
  : RowTexts;

// biome-ignore format: a flat ladder
type RowText<Key extends string, Item, Row extends string> =
  NonLiteralKind<Item> extends infer Kind extends string ? Refusal<NotLiteral<`${Key} row ${Row}`, Kind>>
  : Item extends string ? Item
  : Item extends readonly unknown[]
    ? Join<Item, { name: `each cell of ${Key} row ${Row}`; after: ""; tooLong: RowTooLong<Key, Row> }>
  : Refusal<MustBe<`${Key} row ${Row}`, "text or a tuple of cells", Quote<Item>>>;

/** What a space becomes. */
type Space<RowTexts, Safe extends string> = [Extract<RowTexts, Containing<Safe>>] extends [never] ? "." : "";

/** Cleans each row, and drops those that come out as `Dropped`: the blank lines of a multi-line string. */
// biome-ignore format: a flat ladder
type Tidy<Key extends string, Raw, ForSpace extends string, Dropped, RowTexts extends string[] = []> =
  Raw extends [infer Text extends string, ...infer Rest]
    ? LongerThan<Text, Characters500> extends true ? Refusal<RowTooLong<Key, NextRow<RowTexts>>>
      : Clean<Text, ForSpace> extends Dropped ? Tidy<Key, Rest, ForSpace, Dropped, RowTexts>
      : RowTexts["length"] extends Limits["side"] ? Refusal<TooManyRows<Key>>
      : LongerThan<Clean<Text, ForSpace>, Characters100> extends true ? Refusal<RowTooLong<Key, NextRow<RowTexts>>>
      : Tidy<Key, Rest, ForSpace, Dropped, [...RowTexts, Clean<Text, ForSpace>]>
    : RowTexts;

type Clean<Text extends string, ForSpace extends string> = Replace<
  Replace<Replace<ReplaceEach<Text, Unseen, "">, " ", ForSpace>, "💣", "*">,
  "⬜",
  "."
>;

/** The last is the variation selector that some keyboards put after an emoji. */
type Unseen = ["\r", "\t", "\uFE0F"];

/** The number of the row that comes after `RowTexts`. */
type NextRow<RowTexts extends string[]> = `${[...RowTexts, ""]["length"] & number}`;
