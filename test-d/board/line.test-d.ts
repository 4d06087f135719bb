import { expectTypeOf } from "expect-type";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { Line, LineByCell } from "../../src/engine/board/line.js";

// A line stops before its end.
expectTypeOf<Line<{ a1: "*"; b1: "1"; c1: "."; d1: "#" }, "1", "b", "d">>().toEqualTypeOf<"1.">();

// The lines that are written out are those of the loop.
type Names = { [Cell in GridOf<30, 1>["cells"]]: Cell };
expectTypeOf<Line<Names, "1", "a", "j">>().toEqualTypeOf<LineByCell<Names, "1", "a", "j">>();
expectTypeOf<Line<Names, "1", "a", "q">>().toEqualTypeOf<LineByCell<Names, "1", "a", "q">>();
expectTypeOf<Line<Names, "1", "a", "ae">>().toEqualTypeOf<LineByCell<Names, "1", "a", "ae">>();
