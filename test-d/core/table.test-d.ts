import { expectTypeOf } from "expect-type";
import type { Cached, Flatten, WithDefault } from "../../src/engine/core/table.js";

// A union of keys looks up every member at once.
type Rows = Cached<{ [Row in "1" | "2" as `a${Row}` | `b${Row}`]: Row }>;
expectTypeOf<Rows["b2"]>().toEqualTypeOf<"2">();
expectTypeOf<Rows["a1" | "b2"]>().toEqualTypeOf<"1" | "2">();

type Sparse = WithDefault<{ a1: "F" }, "#">;
expectTypeOf<[Sparse["a1"], Sparse["z9"]]>().toEqualTypeOf<["F", "#"]>();

expectTypeOf<Flatten<{ a: 1 } & { b: 2 }>>().toEqualTypeOf<{ a: 1; b: 2 }>();
