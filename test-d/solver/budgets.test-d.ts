import { expectTypeOf } from "expect-type";
import type { Budgets } from "../../src/engine/solver/budgets.js";

// Each is a literal, so that it can become a tally, and so that the mirror's must be the same.
type Widened = { [Name in keyof Budgets]: number extends Budgets[Name] ? Name : never }[keyof Budgets];
expectTypeOf<Widened>().toBeNever();
