import { expectTypeOf } from "expect-type";
import type { Join } from "../../src/engine/core/join.js";

type Items = { name: "an item"; after: ";"; tooLong: "too long" };

expectTypeOf<Join<["a", 1], Items>>().toEqualTypeOf<"a;1;">();
expectTypeOf<Join<[], Items>>().toEqualTypeOf<"">();

// The first item that is no text stops it.
expectTypeOf<Join<["a", true], Items>>().toEqualTypeOf<{ problem: "an item must be text, not true" }>();
expectTypeOf<Join<["a", string], Items>>().toEqualTypeOf<{ problem: "an item must be a literal, not string" }>();
