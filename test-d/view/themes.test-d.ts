import { expectTypeOf } from "expect-type";
import type { Minesweeper } from "typesweeper";
import type { StyleOf, ThemeProblem } from "../../src/engine/view/themes.js";
import type { Corners } from "../support.js";

// Over emoji, the letters are emoji too, so that they are as wide.
type InEmoji = Minesweeper<{ layout: ["*..*"]; theme: "emoji" }, "b1 !c1 +b1">;
expectTypeOf<InEmoji["01"]>().toEqualTypeOf<"💥1️⃣❌💣">();
expectTypeOf<InEmoji["  "]>().toEqualTypeOf<"🇦\u200B🇧\u200B🇨\u200B🇩\u200B">();

// A user's own symbols lie over a base.
expectTypeOf<Minesweeper<{ layout: Corners; theme: { "#": "?"; 0: "_" } }, "c1">["01"]>().toEqualTypeOf<"? 1 _">();
expectTypeOf<StyleOf<{ base: "emoji"; F: "⚑" }>["symbols"]["F" | "#"]>().toEqualTypeOf<"⚑" | "🟦">();

expectTypeOf<ThemeProblem<"ascii" | "emoji">>().toEqualTypeOf<"theme must be a literal, not a union">();
expectTypeOf<ThemeProblem<{ F: string }>>().toEqualTypeOf<"theme symbol F must be a literal, not string">();
expectTypeOf<ThemeProblem<{ F: "" }>>().toEqualTypeOf<"theme symbol F must be 1 to 10 characters, not ''">();
