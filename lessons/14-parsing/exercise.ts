// Lesson 14. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { Cell, CellAt, ColumnIndex } from "../parts.js";

export type Move = { kind: "reveal" | "flag"; cell: Cell };

type Rows = { "1": 0; "2": 1; "3": 2; "4": 3; "5": 4; "6": 5; "7": 6; "8": 7 };
type RowIndex<Digits> = Digits extends keyof Rows ? Rows[Digits] : undefined;

/** `[1, 2]` for `"b3"`. Otherwise `"z3: no such column"`, `"b9: no such row"` or, for `""`, `"a cell is missing"`. */
export type ParseCell<Text extends string> = "TODO";

/** `Parsed` as it is, unless it is a cell outside the view. Then a message with its `Name`: `"h8: off the board"`. */
export type OnBoard<Parsed, View, Name extends string> = "TODO";

/** `{ kind, cell }` when `Parsed` is a cell. A message stays as it is. */
export type ToMove<Kind, Parsed> = "TODO";

/** A `"flag"` move for `"!b3"`, a `"reveal"` move for `"b3"`, or a message about the cell's name. */
export type ParseMove<Text extends string, View> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
