import { expectTypeOf } from "expect-type";
import type { AssertValid, AssertWon, Minesweeper, Status } from "typesweeper";
import type { Corners, On } from "../support.js";

// An assertion that passes gives back what it was given.
expectTypeOf<AssertWon<On<Corners, "c1 a3">>>().toEqualTypeOf<On<Corners, "c1 a3">>();
expectTypeOf<Status<AssertValid<Minesweeper<{ layout: Corners }, "a1">>>>().toEqualTypeOf<"lost">();

// test/engine/errors.test.ts holds the words of these errors.
// @ts-expect-error: the game is not won
export type NotWon = AssertWon<On<Corners, "c1">>;
// @ts-expect-error: the move is off the board
export type NotValid = AssertValid<On<Corners, "z9">>;
