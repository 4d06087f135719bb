import { expectTypeOf } from "expect-type";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { WholeGrid, Window, WindowOn } from "../../src/engine/view/window.js";

type Corners<View extends Window> = [
  View["columns"]["first"],
  View["rows"]["first"],
  View["columns"]["last"],
  View["rows"]["last"],
];

// A board that fits is shown whole.
expectTypeOf<Corners<WindowOn<GridOf<30, 16>, "e5", 16>>>().toEqualTypeOf<Corners<WholeGrid<GridOf<30, 16>>>>();

// Otherwise the cell is in the middle, as far as the edges allow.
expectTypeOf<Corners<WindowOn<GridOf<60, 60>, "ad30", 24>>>().toEqualTypeOf<["p", "19", "as", "42"]>();
expectTypeOf<Corners<WindowOn<GridOf<60, 60>, "bh1", 24>>>().toEqualTypeOf<["ae", "1", "bh", "24"]>();
