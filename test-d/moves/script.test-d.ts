import { expectTypeOf } from "expect-type";
import type { TallyOf, Times } from "../../src/engine/core/tally.js";
import type { AsWritten, FinishScript, ReadScript, Script } from "../../src/engine/moves/script.js";

type Whole<Moves> = FinishScript<ReadScript<Moves, 100000, "plain">>;
type Typing<Moves> = ReadScript<Moves, 100000, "live">;

expectTypeOf<Whole<"e5, flag  a1\n!b2 ?">>().toEqualTypeOf<Script<["e5 flag;a1 !b2 "], "", "?">>();
expectTypeOf<Whole<"e5 ? c a1">>().toEqualTypeOf<Script<["e5 ? ", "c;a1 "], "", "">>();

// While one types, the last move waits for a separator, and a `?` asks only until another word starts.
expectTypeOf<Typing<"e5 flag a">>().toEqualTypeOf<Script<["e5 "], "flag a", "">>();
expectTypeOf<Typing<"e5? ">>().toEqualTypeOf<Script<["e5 "], "", "?">>();
expectTypeOf<Typing<"e5 ? a">>().toEqualTypeOf<Script<["e5 "], "a", "">>();

// The 400th character falls inside `flag`, which goes whole to the next page.
type Spaces = Times<" ", TallyOf<396>>;
expectTypeOf<Whole<`e5${Spaces}flag a1 `>>().toEqualTypeOf<Script<["e5 ", "flag;a1 "], "", "">>();
expectTypeOf<AsWritten<"flag;a1">>().toEqualTypeOf<"flag a1">();

// A live reading skips `%` as it does `?`, and remembers which came last.
expectTypeOf<ReadScript<"e5 ? a1% ", 100000, "live">>().toEqualTypeOf<Script<["e5 a1 "], "", "%">>();
