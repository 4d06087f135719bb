import { expectTypeOf } from "expect-type";
import type { NewGame } from "typesweeper";
import type { Line } from "../src/engine/board/line.js";
import type { Checked } from "../src/engine/game/checked.js";
import type { ScriptFor } from "../src/engine/game/play.js";
import type { Turn } from "../src/engine/game/turn.js";
import type { ReadMove } from "../src/engine/moves/notation.js";
import type { Flood } from "../src/engine/rules/flood.js";
import type { Outcome } from "../src/engine/rules/outcome.js";
import type { Picture } from "../src/engine/view/draw.js";
import type { Themes } from "../src/engine/view/themes.js";
import type { Corners } from "./support.js";

// The values that docs/how-it-works.md gives for each step of one move.
type Start = Checked<NewGame<{ layout: Corners }>>;
type Made = ReadMove<Start["field"]["grid"], "Reveal C1">;
type Opened = Flood<Start["field"], Made, never, never>;
type After = Turn<Start, Made, "Reveal C1">;
type Symbols = Picture<After, Themes["ascii"]["symbols"]>;

expectTypeOf<Start["field"]["mines"]>().toEqualTypeOf<"a1" | "c3">();
expectTypeOf<ScriptFor<Start, "Reveal C1">["pages"]>().toEqualTypeOf<["Reveal;C1 "]>();
expectTypeOf<Made>().toEqualTypeOf<"c1">();
expectTypeOf<Opened>().toEqualTypeOf<"c1" | "b1" | "b2" | "c2">();
expectTypeOf<Outcome<Start["field"], Made, Opened>>().toEqualTypeOf<"playing">();
expectTypeOf<[After["open"], After["moveCount"]]>().toEqualTypeOf<[Opened, "*"]>();
expectTypeOf<[Symbols["b2"], Line<Symbols, "2", "a", "d">]>().toEqualTypeOf<["2", "#21"]>();
