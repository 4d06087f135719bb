/** The `grid` and `wrap` of a setup. Together they are a shape, which says who neighbors whom on a board of any size. */
import type { OnceKnown } from "../core/idioms.js";
import type { ChoiceProblem, FirstProblem, None, NonLiteralKind, Option } from "../core/input.js";
import type { FirstKey } from "../core/keys.js";
import type { AtLeast, Decimal, TallyOf } from "../core/tally.js";
import type { GridKinds, OddHeight, TooSmallToWrap, UnknownShapeKey } from "./problems.js";
import type { Stencil, StencilProblem, StencilWidth } from "./stencil.js";

/**
 * The grids that have a name. A new one is an entry here, and its twin in the mirror. Each has a stencil for the rows
 * 1, 3, … and one for the rows 2, 4, …, which differ only if the even rows stand half a cell to the right.
 */
export interface NamedGrids {
  square: OnEveryRow<["xxx", "xox", "xxx"]>;
  hex: { odd: ["xx.", "xox", "xx."]; even: [".xx", "xox", ".xx"] };
  knight: OnEveryRow<[".x.x.", "x...x", "..o..", "x...x", ".x.x."]>;
}

interface Stencils {
  odd: Stencil;
  even: Stencil;
}

interface OnEveryRow<RowTexts extends Stencil> {
  odd: RowTexts;
  even: RowTexts;
}

type GridKind = keyof NamedGrids | Stencil;

export interface ShapeOptions {
  /** Who neighbors whom: `"square"`, the default, `"hex"`, `"knight"`, or a stencil such as `[".x.", "xox", ".x."]`. */
  grid?: GridKind | undefined;
  /** `true` joins opposite edges of the board. */
  wrap?: boolean | undefined;
}

export interface AnyShape {
  /** A key of `NamedGrids`, or `"stencil"`. */
  name: string;
  wrap: boolean;
  stencils: Stencils;
  /** Whether the rows 2, 4, … stand half a cell to the right. */
  shifted: boolean;
  /** What a drawing calls the shape, such as `"wrapped hex"`. It is `""` for the plain one. */
  label: string;
}

/** `Kind` is the name of a grid, or a stencil. */
export interface ShapeOf<Kind extends GridKind, Wrap extends boolean> {
  name: NameOfGrid<Kind>;
  wrap: Wrap;
  stencils: Kind extends keyof NamedGrids ? NamedGrids[Kind] : OnEveryRow<Extract<Kind, Stencil>>;
  shifted: this["stencils"]["odd"] extends this["stencils"]["even"] ? false : true;
  label: Wrap extends true ? `wrapped ${NameOfGrid<Kind>}` : Kind extends "square" ? "" : NameOfGrid<Kind>;
}

type NameOfGrid<Kind> = Kind extends string ? Kind : "stencil";

/** `ShapeOf` the square grid, unwrapped. Written out, it costs a plain game nothing. */
export interface PlainShape {
  name: "square";
  wrap: false;
  stencils: NamedGrids["square"];
  shifted: false;
  label: "";
}

/** A message unless the `grid` and `wrap` of `Given` make a shape. */
export type ShapeProblem<Given> = keyof Given & keyof ShapeOptions extends never
  ? None
  : FirstProblem<
      GridProblem<Option<Given, "grid", "square">>,
      ChoiceProblem<"wrap", Option<Given, "wrap", false>, boolean, "true or false">
    >;

type GridProblem<Given> = [NonLiteralKind<Given>, Given] extends [None, infer RowTexts extends readonly unknown[]]
  ? StencilProblem<RowTexts>
  : ChoiceProblem<"grid", Given, keyof NamedGrids, GridKinds>;

/** The same for a shape that is given apart from any setup, and so may have no other key. */
export type LoneShapeProblem<Given> = keyof Given extends keyof ShapeOptions
  ? FirstProblem<ObjectProblem<Given>, ShapeProblem<Given>>
  : FirstProblem<ObjectProblem<Given>, UnknownShapeKey<FirstKey<Exclude<keyof Given, keyof ShapeOptions>>>>;

type ObjectProblem<Given> = ChoiceProblem<
  "shape",
  Given,
  Given extends readonly unknown[] ? never : object,
  "an object"
>;

/** The shape that `Given` asks for, once it has passed `ShapeProblem`. */
export type ShapeIn<Given> = keyof Given & keyof ShapeOptions extends never
  ? PlainShape
  : [Option<Given, "grid", "square">, Option<Given, "wrap", false>] extends [
        infer Kind extends GridKind,
        infer Wrap extends boolean,
      ]
    ? ShapeOf<Kind, Wrap>
    : PlainShape;

/** A message if a grid's size does not suit its shape. Only wrapping asks anything of the size. */
export type WrapProblem<Grid extends { shape: AnyShape; width: number; height: number }> =
  Grid["shape"]["wrap"] extends true ? JoinProblem<Grid["shape"], Grid["width"], Grid["height"]> : None;

/**
 * On a board smaller than its stencil, a cell would be some cell's neighbor twice over. With shifted rows and an odd
 * height, two unshifted rows would meet.
 */
type JoinProblem<
  Shape extends AnyShape,
  Width extends number,
  Height extends number,
  Across extends string = StencilWidth<Shape["stencils"]["odd"][0]>,
  Down extends string = TallyOf<Shape["stencils"]["odd"]["length"]>,
> = Shape extends OnceKnown
  ? [AtLeast<TallyOf<Width>, Across>, AtLeast<TallyOf<Height>, Down>] extends [true, true]
    ? [Shape["shifted"], `${Height}`] extends [true, OddNumeral]
      ? OddHeight<Shape["name"], Height>
      : None
    : TooSmallToWrap<Decimal<Across>, Decimal<Down>, `${Width} wide and ${Height} high`>
  : never;

export type OddNumeral = `${string}${1 | 3 | 5 | 7 | 9}`;
