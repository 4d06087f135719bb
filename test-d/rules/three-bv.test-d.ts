import { expectTypeOf } from "expect-type";
import type { Layout, NewGame, Play, ThreeBV } from "typesweeper";
import type { Corners, On } from "../support.js";

// Two floods open everything; with no blank cell, each number takes a reveal.
expectTypeOf<ThreeBV<On<Corners>>>().toEqualTypeOf<2>();
expectTypeOf<ThreeBV<On<["*.*", "..."]>>>().toEqualTypeOf<4>();

// A seeded field starts from its first click, and gets the count of the same layout.
type Seeded = Play<NewGame<{ level: "beginner"; seed: 3 }>, "e5">;
expectTypeOf<ThreeBV<Seeded>>().toEqualTypeOf<ThreeBV<On<Layout<Seeded>>>>();
expectTypeOf<ThreeBV<NewGame<{ level: "easy" }>>>().toEqualTypeOf<undefined>();
