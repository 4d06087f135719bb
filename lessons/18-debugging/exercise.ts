// Lesson 18. Read README.md, then mend the types below. checks.ts shows what is still wrong.

import type { ColumnIndex, Previous } from "../parts.js";

/** The cell that a flag move names: `[1, 2]` for `"!b3"`. For any other text, `never`. */
export type Flagged<Text> = Text extends `!${infer Letter}${infer Digits}`
  ? ColumnIndex<Letter> extends infer X extends number
    ? Digits extends number
      ? [X, Previous<Digits>]
      : never
    : never
  : never;

/** `"none"` for the empty set, and `"some"` for any other. */
export type Describe<Cells> = Cells extends never ? "none" : "some";

/** Whether `Value` is `any`. */
export type IsAny<Value> = "TODO";

// biome-ignore lint/suspicious/noExplicitAny: it stands for a careless library
type Log<Moves = any> = { moves: Moves };
type Saved<Moves> = { seed: 465; log: Log };

/** The first of a tuple of moves, read back from a saved game. */
export type FirstMove<Moves extends unknown[]> = Saved<Moves>["log"]["moves"][0];

type DropTwo<List> = List extends [unknown, unknown, ...infer Rest] ? Rest : List;

/** Whether a tuple has an even number of items. */
export type IsEven<List> = List extends [] ? true : IsEven<DropTwo<List>>;

/* eslint @typescript-eslint/no-unused-vars: off, @typescript-eslint/no-explicit-any: off */
