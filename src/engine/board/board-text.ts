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
  RawRows<Key, Given> extends infer Rows
    ? Rows extends string[]
      ? Tidy<Key, Rows, Space<Rows[number], Safe>, Given extends string ? "" : never>
      : Rows
    : never;

/** The text of each row, before any cleaning. */
type RawRows<Key extends string, Given> =
  NonLiteralKind<Given> extends infer Kind extends string
    ? Refusal<NotLiteral<Key, Kind>>
    : Given extends string
      ? SplitLines<Key, Given>
      : Given extends readonly unknown[]
        ? `${Limits["side"]}` extends keyof Given
          ? Refusal<TooManyRows<Key>>
          : Items<Key, Given>
        : Refusal<MustBe<Key, BoardTextKinds, Quote<Given>>>;

type SplitLines<
  Key extends string,
  Text extends string,
  Rows extends string[] = [],
> = Rows["length"] extends Limits["boardText"]
  ? Refusal<TooManyLines<Key>>
  : Text extends `${infer Line}\n${infer Rest}`
    ? SplitLines<Key, Rest, [...Rows, Line]>
    : [...Rows, Text];

type Items<Key extends string, Given, Rows extends string[] = []> = Given extends readonly [infer Item, ...infer Rest]
  ? RowText<Key, Item, NextRow<Rows>> extends infer Row
    ? Row extends string
      ? Items<Key, Rest, [...Rows, Row]>
      : Row
    : never
  : Rows;

type RowText<Key extends string, Item, Row extends string> =
  NonLiteralKind<Item> extends infer Kind extends string
    ? Refusal<NotLiteral<`${Key} row ${Row}`, Kind>>
    : Item extends string
      ? Item
      : Item extends readonly unknown[]
        ? Join<Item, { name: `each cell of ${Key} row ${Row}`; after: ""; tooLong: RowTooLong<Key, Row> }>
        : Refusal<MustBe<`${Key} row ${Row}`, "text or a tuple of cells", Quote<Item>>>;

/** What a space becomes. */
type Space<Rows, Safe extends string> = [Extract<Rows, Containing<Safe>>] extends [never] ? "." : "";

/** Cleans each row, and drops those that come out as `Dropped`: the blank lines of a multi-line string. */
type Tidy<Key extends string, Raw, Space extends string, Dropped, Rows extends string[] = []> = Raw extends [
  infer Text extends string,
  ...infer Rest,
]
  ? LongerThan<Text, Characters500> extends true
    ? Refusal<RowTooLong<Key, NextRow<Rows>>>
    : Clean<Text, Space> extends Dropped
      ? Tidy<Key, Rest, Space, Dropped, Rows>
      : Rows["length"] extends Limits["side"]
        ? Refusal<TooManyRows<Key>>
        : LongerThan<Clean<Text, Space>, Characters100> extends true
          ? Refusal<RowTooLong<Key, NextRow<Rows>>>
          : Tidy<Key, Rest, Space, Dropped, [...Rows, Clean<Text, Space>]>
  : Rows;

type Clean<Text extends string, Space extends string> = Replace<
  Replace<Replace<ReplaceEach<Text, Unseen, "">, " ", Space>, "💣", "*">,
  "⬜",
  "."
>;

/** The last is the variation selector that some keyboards put after an emoji. */
type Unseen = ["\r", "\t", "\uFE0F"];

/** The number of the row that comes after `Rows`. */
type NextRow<Rows extends string[]> = `${[...Rows, ""]["length"] & number}`;
