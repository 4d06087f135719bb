import { expectTypeOf } from "expect-type";
import type { Judged, JudgeWorst, SafeAmong } from "../../src/engine/solver/judge.js";
import type { Chain, See } from "./support.js";

type Seen = See<["###", "###", "121"], 3>;

// Several cells are judged by the worst.
expectTypeOf<JudgeWorst<Seen, "b2">>().toEqualTypeOf<Judged<"b2", "safe", 0>>();
expectTypeOf<JudgeWorst<Seen, "b2" | "c1" | "b1">>().toEqualTypeOf<Judged<"b1", "needless", 33>>();
expectTypeOf<JudgeWorst<Seen, "a1" | "c2">>().toEqualTypeOf<Judged<"c2", "blunder", 100>>();
expectTypeOf<JudgeWorst<Chain<2>, "a1" | "c1">>().toEqualTypeOf<Judged<"c1", "forced", 75>>();

// The total alone can prove a cell safe, or a mine.
expectTypeOf<SafeAmong<Chain<1>, "a1" | "c1" | "h1">>().toEqualTypeOf<"a1" | "h1">();
expectTypeOf<JudgeWorst<Chain<1>, "c1">>().toEqualTypeOf<Judged<"c1", "blunder", 100>>();
