// Run `npx tsd` in this folder: here in a clone, or in a copy with tsd and typesweeper installed.
// Then change a move, and run it again.
import { expectError, expectType } from "tsd";
import type { AssertWon, Minesweeper, Problem, Rows, Status } from "typesweeper";
import type { MyLevel } from "./index.js";

/** tsd's assertions take values. This makes one of any type, and never runs. */
declare function value<Type>(): Type;

expectType<["#100", "#111", "####"]>(value<Rows<MyLevel<"d1">>>());
expectType<"won">(value<Status<MyLevel<"d1 a3">>>());
expectType<"lost">(value<Status<MyLevel<"d1 a1">>>());
expectType<"move 1 (e1) is off the board: columns are a to d, rows 1 to 3">(value<Problem<MyLevel<"e1">>>());

// A seed always gives the same mines.
expectType<"won">(value<Status<Minesweeper<{ level: "easy"; seed: 1 }, "e5 !a1 !a2 !b3 +b2">>>());

// What must not compile: a proof that does not win, and a misspelt level. An editor underlines these, and tsd wants that.
expectError(value<AssertWon<MyLevel<"d1">>>());
expectError(value<Minesweeper<{ level: "eazy" }>>());
