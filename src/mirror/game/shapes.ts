/** The `grid` and `wrap` of a setup. Together they are a shape, which says who neighbors whom on a board of any size. */
import type { AnyGrid } from "../../engine/board/grid.js";
import type { AnyShape, NamedGrids } from "../../engine/board/shapes.js";
import * as say from "./messages.js";
import { clip } from "./text.js";

export type Shape = Readonly<AnyShape>;
export type GridName = keyof NamedGrids;

const onEveryRow = <const Rows extends string[]>(rows: Rows): { odd: Rows; even: Rows } => ({ odd: rows, even: rows });

const NAMED: NamedGrids = {
  square: onEveryRow(["xxx", "xox", "xxx"]),
  hex: { odd: ["xx.", "xox", "xx."], even: [".xx", "xox", ".xx"] },
  knight: onEveryRow([".x.x.", "x...x", "..o..", "x...x", ".x.x."]),
};

export const GRIDS = Object.keys(NAMED) as readonly GridName[];

/** The shape of a setup that has passed `gridProblem`. */
export function shapeIn({ grid = "square", wrap }: Record<string, unknown>): Shape {
  const name = Array.isArray(grid) ? "stencil" : (grid as GridName);
  const stencils = name === "stencil" ? onEveryRow([...(grid as string[])]) : NAMED[name];
  const label = wrap ? `wrapped ${name}` : name === "square" ? "" : name;
  return { name, wrap: wrap === true, stencils, shifted: stencils.odd !== stencils.even, label };
}

export const PLAIN = shapeIn({});

/** A message unless `given` is the name of a grid, or a stencil. */
export function gridProblem(given: unknown = "square"): string | undefined {
  if (!Array.isArray(given)) return GRIDS.some((name) => name === given) ? undefined : say.notAGrid(given);
  if (![1, 3, 5].includes(given.length)) return say.stencilHeight(given.length);
  for (const [y, row] of given.entries()) {
    const mustBe = (wanted: string): string => say.mustBe(`grid row ${y + 1}`, wanted, row);
    if (typeof row !== "string") return mustBe("text");
    if (/[^xo.]/.test(clip(row))) return mustBe(say.stencilMarks);
    if (![1, 3, 5].includes(row.length)) return mustBe(say.stencilWidths);
    if (row.length !== given[0].length) return mustBe("as wide as row 1");
  }
  const whole = given.join(" ");
  const [middle, count] = [(whole.length - 1) / 2, whole.split("x").length - 1];
  if (whole.indexOf("o") !== middle || whole.lastIndexOf("o") !== middle) return say.noMiddle;
  if (count < 2 || count > 8) return say.stencilSize(count);
  const turned = [...whole].reverse().join("");
  return turned === whole ? undefined : say.notMutual(whole, turned);
}

/** A message if a grid's size does not suit its shape. */
export function wrapProblem({ width, height, shape }: Pick<AnyGrid, "width" | "height" | "shape">): string | undefined {
  if (!shape.wrap) return undefined;
  const [across, down] = [shape.stencils.odd[0]?.length ?? 0, shape.stencils.odd.length];
  if (width < across || height < down) return say.tooSmallToWrap(across, down, `${width} wide and ${height} high`);
  return shape.shifted && height % 2 === 1 ? say.oddHeight(shape.name, height) : undefined;
}
