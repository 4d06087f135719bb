import { expectTypeOf } from "expect-type";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { Line } from "../../src/engine/board/line.js";
import type { Checked } from "../../src/engine/game/checked.js";
import type { AfterGap, Header, Lines, Picture } from "../../src/engine/view/draw.js";
import type { Themes } from "../../src/engine/view/themes.js";
import type { On } from "../support.js";

// A picture is a table from cell to symbol.
type Lost = Picture<Checked<On<["*..*"], "b1 !c1 +b1">>, Themes["ascii"]["symbols"]>;
expectTypeOf<[Lost["a1"], Lost["b1"], Lost["c1"], Lost["d1"]]>().toEqualTypeOf<["X", "1", "W", "*"]>();

expectTypeOf<Lines<GridOf<4, 1>, Lost>>().toEqualTypeOf<["X1W*"]>();
expectTypeOf<AfterGap<{ F: "F" }, " ">>().toEqualTypeOf<{ F: " F" }>();

type Letters<Which extends "upper" | "lower"> = Header<"z" | "aa" | "ab", Themes["ascii"]["letters"], Which>;
expectTypeOf<[Line<Letters<"upper">, "", "z", "ac">, Line<Letters<"lower">, "", "z", "ac">]>().toEqualTypeOf<
  [" aa", "zab"]
>();
