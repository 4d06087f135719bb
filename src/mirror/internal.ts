/** The one way into the mirror for the command and the playground. Only index.ts is public. */

export { cellAt, columnName, coordinates, type Grid, neighbors, range } from "./game/grid.js";
export { LEVELS, levelNamed } from "./game/levels.js";
export { LIMITS } from "./game/limits.js";
export { needsCell } from "./game/messages.js";
export { type Script, splitMove, tokenize, verbOf } from "./game/notation.js";
export { gridOf } from "./game/setup.js";
export { GRIDS, type GridName } from "./game/shapes.js";
export * from "./index.js";
