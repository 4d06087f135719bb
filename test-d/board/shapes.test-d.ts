import { expectTypeOf } from "expect-type";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { OddHeight } from "../../src/engine/board/problems.js";
import type {
  LoneShapeProblem,
  PlainShape,
  ShapeIn,
  ShapeOf,
  ShapeProblem,
  WrapProblem,
} from "../../src/engine/board/shapes.js";
import type { None } from "../../src/engine/core/input.js";

// The shape that is written out is the default one.
expectTypeOf<ShapeIn<{ level: "easy" }>>().toEqualTypeOf<PlainShape>();
expectTypeOf<ShapeIn<{ grid: undefined; wrap: false }>>().toEqualTypeOf<PlainShape>();

// What a drawing reads.
type Drawn<Shape extends { label: string; shifted: boolean }> = [Shape["label"], Shape["shifted"]];
expectTypeOf<Drawn<ShapeIn<{ grid: "hex" }>>>().toEqualTypeOf<["hex", true]>();
expectTypeOf<Drawn<ShapeIn<{ wrap: true }>>>().toEqualTypeOf<["wrapped square", false]>();
expectTypeOf<Drawn<ShapeIn<{ grid: ["xox"] }>>>().toEqualTypeOf<["stencil", false]>();

// Input that is not a literal gets a message.
expectTypeOf<ShapeProblem<{ grid: "knight"; wrap: true }>>().toEqualTypeOf<None>();
expectTypeOf<ShapeProblem<{ grid: any }>>().toEqualTypeOf<"grid must be a literal, not any">();
expectTypeOf<ShapeProblem<{ grid: never }>>().toEqualTypeOf<"grid must be a literal, not never">();
expectTypeOf<ShapeProblem<{ grid: string[] }>>().toEqualTypeOf<"grid must be a literal, not an array">();
expectTypeOf<ShapeProblem<{ grid: "hex" | "knight" }>>().toEqualTypeOf<"grid must be a literal, not a union">();
expectTypeOf<ShapeProblem<{ wrap: boolean }>>().toEqualTypeOf<"wrap must be a literal, not a union">();
expectTypeOf<LoneShapeProblem<any>>().toEqualTypeOf<"shape must be a literal, not any">();
expectTypeOf<LoneShapeProblem<never>>().toEqualTypeOf<"shape must be a literal, not never">();

// A board may be just as large as its stencil.
expectTypeOf<WrapProblem<GridOf<5, 5, ShapeOf<"knight", true>>>>().toEqualTypeOf<None>();
expectTypeOf<WrapProblem<GridOf<1, 1, ShapeOf<"knight", false>>>>().toEqualTypeOf<None>();
expectTypeOf<WrapProblem<GridOf<3, 11, ShapeOf<"hex", true>>>>().toEqualTypeOf<OddHeight<"hex", 11>>();
