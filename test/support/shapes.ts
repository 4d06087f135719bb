// Generated grids: the named ones, stencils of every size, and stencils that are mostly wrong.
import fc from "fast-check";
import { range } from "../../src/mirror/game/grid.js";

const side = fc.constantFrom(1, 3, 3, 5, 5);

/** One to four cells before the middle, and each one's twin from a half turn. */
const stencil = fc
  .tuple(side, side, fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 4, size: "max" }))
  .filter(([width, height]) => width * height > 1)
  .map(([width, height, places]) => {
    const middle = (width * height - 1) / 2;
    const half = range(middle).map((index) => (places.some((place) => place % middle === index) ? "x" : "."));
    const cells = [...half, "o", ...half.toReversed()].join("");
    return range(height).map((y) => cells.slice(y * width, (y + 1) * width));
  });

export const shapes = fc.noBias(
  fc.oneof(
    fc.constant({ wrap: true }),
    ...[fc.constant("hex"), fc.constant("knight"), stencil].map((grid) => fc.record({ grid, wrap: fc.boolean() })),
  ),
);

const scribble = fc.array(fc.string({ unit: fc.constantFrom(..."xxx...oX "), maxLength: 6 }), { maxLength: 6 });

const changed = fc
  .tuple(stencil, fc.noBias(fc.nat()), fc.constantFrom("x", ".", "o", "", "q"))
  .map(([rows, at, mark]) => {
    const text = rows.join("\n");
    return (text.slice(0, at % text.length) + mark + text.slice((at % text.length) + 1)).split("\n");
  });

/** A good shape is among them too, since it may not fit the board. */
export const badShapes = fc.oneof(shapes, fc.record({ grid: fc.oneof(scribble, changed), wrap: fc.boolean() }));
