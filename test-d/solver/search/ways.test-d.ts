import { expectTypeOf } from "expect-type";
import type { Blocked, Decide, NothingDecided, Step, TokensAfter } from "../../../src/engine/solver/search/ways.js";

// A 1 at c2 whose unknown neighbors are b1 and c1.
type First = Step<"b1", "c2 ", " c2* c2.", NothingDecided>;
type Second = Step<"c1", "c2 ", "", Decide<First>>;

// Each decision spends one token, and there is no second mine to spend.
expectTypeOf<TokensAfter<First, "", "*">>().toEqualTypeOf<" c2.">();
expectTypeOf<TokensAfter<Second, " c2.", "*">>().toEqualTypeOf<Blocked>();
expectTypeOf<Decide<First>["each"]["tokens"]>().toEqualTypeOf<" c2*" | " c2.">();

// Both ways end with no token left, so they are one.
expectTypeOf<Decide<Second>["size"]>().toEqualTypeOf<"*">();
expectTypeOf<Decide<Second>["each"]["mineCounts"]>().toEqualTypeOf<"*">();
expectTypeOf<Decide<Second>["each"]["canBeMine"]>().toEqualTypeOf<"*b1" | "*c1">();
