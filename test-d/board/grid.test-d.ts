import { expectTypeOf } from "expect-type";
import type { AnyGrid, ComputedTables, GridOf } from "../../src/engine/board/grid.js";

type Grid = GridOf<3, 2>;

expectTypeOf<Grid["cells"]>().toEqualTypeOf<"a1" | "b1" | "c1" | "a2" | "b2" | "c2">();
expectTypeOf<[Grid["columnOf"]["c2"], Grid["rowOf"]["c2"], Grid["slot"]["c2"], Grid["area"]]>().toEqualTypeOf<
  ["c", "2", "02", "******"]
>();

// A neighborhood holds its own cell, and stops at the edges.
expectTypeOf<Grid["neighborhood"]["a1"]>().toEqualTypeOf<"a1" | "b1" | "a2" | "b2">();
expectTypeOf<GridOf<28, 1>["neighborhood"]["z1"]>().toEqualTypeOf<"y1" | "z1" | "aa1">();

// The tables that are written out are the computed ones.
type Differences<Written, Computed> = {
  [Cell in keyof Computed]: [Written[Cell & keyof Written], Computed[Cell]] extends [
    Computed[Cell],
    Written[Cell & keyof Written],
  ]
    ? never
    : Cell;
}[keyof Computed];
type AllDifferences<Level extends AnyGrid, Computed = ComputedTables<Level["columns"], Level["rows"]>> = {
  [Name in keyof Computed]: Differences<Level[Name & keyof Level], Computed[Name]>;
}[keyof Computed];
expectTypeOf<AllDifferences<GridOf<9, 9>>>().toBeNever();
expectTypeOf<AllDifferences<GridOf<16, 16>>>().toBeNever();
expectTypeOf<AllDifferences<GridOf<30, 16>>>().toBeNever();
