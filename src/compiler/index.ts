export { type Answers, type Board, evaluate, type GameFile, isOver, readGames } from "./boards.js";
export type { Compiler, Diagnostic, Program, Source } from "./compiler.js";
export { Failure } from "./failure.js";
export { textAt, type WrittenGame } from "./games.js";
export { findPackage, loadCompiler, withCompiler } from "./load.js";
export { addMoves, applyEdit, type Edit, lineEndOf, removeLastMove, splitMoves } from "./moves.js";
export { numberOrText, Opaque, type Value } from "./value.js";
