/** The one way into the mirror for the command and the playground. Only index.ts is public. */

export { cellAt, columnName, coordinates, range } from "./game/grid.js";
export { LEVELS, levelNamed } from "./game/levels.js";
export { LIMITS } from "./game/limits.js";
export { needsCell } from "./game/messages.js";
export { type Script, splitMove, tokenize, verbOf } from "./game/notation.js";
export * from "./index.js";
