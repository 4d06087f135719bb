import { expectTypeOf } from "expect-type";
import type { GridOf } from "../../../src/engine/board/grid.js";
import type { HasFewClues, TopRows } from "../../../src/engine/solver/logic/few-clues.js";
import type { Chain } from "../support.js";

expectTypeOf<HasFewClues<Chain<3>>>().toEqualTypeOf<true>();

// Seventeen rows of 30 are the first to hold 500 cells.
type Grid = GridOf<30, 18>;
expectTypeOf<Exclude<Grid["cells"], TopRows<Grid, Grid["cells"]>>>().toEqualTypeOf<`${Grid["columns"]}18`>();
