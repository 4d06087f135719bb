import { expectTypeOf } from "expect-type";
import type { ComputedNeighborhoods, GridOf } from "../../src/engine/board/grid.js";

type Grid = GridOf<3, 2>;

expectTypeOf<Grid["cells"]>().toEqualTypeOf<"a1" | "b1" | "c1" | "a2" | "b2" | "c2">();
expectTypeOf<[Grid["columnOf"]["c2"], Grid["rowOf"]["c2"], Grid["slot"]["c2"], Grid["area"]]>().toEqualTypeOf<
  ["c", "2", "02", "******"]
>();

// A neighborhood holds its own cell, and stops at the edges.
expectTypeOf<Grid["neighborhood"]["a1"]>().toEqualTypeOf<"a1" | "b1" | "a2" | "b2">();
expectTypeOf<GridOf<28, 1>["neighborhood"]["z1"]>().toEqualTypeOf<"y1" | "z1" | "aa1">();

// The neighborhoods that are written out are the computed ones.
type Differences<Written, Computed> = {
  [Cell in keyof Computed]: [Written[Cell & keyof Written], Computed[Cell]] extends [
    Computed[Cell],
    Written[Cell & keyof Written],
  ]
    ? never
    : Cell;
}[keyof Computed];
expectTypeOf<Differences<GridOf<9, 9>["neighborhood"], ComputedNeighborhoods<9, 9>>>().toBeNever();
expectTypeOf<Differences<GridOf<16, 16>["neighborhood"], ComputedNeighborhoods<16, 16>>>().toBeNever();
expectTypeOf<Differences<GridOf<30, 16>["neighborhood"], ComputedNeighborhoods<30, 16>>>().toBeNever();
