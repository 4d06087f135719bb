/**
 * The same game as the types, as small pure functions: same boards, same messages. It is written the plain way, so
 * that it checks the types and explains them. It imports only types from the rest of the source.
 */

export { countNeighbors } from "./board-text.js";
export { hint } from "./hint.js";
export { guess, odds } from "./odds.js";
export { chord, flag, play, reveal } from "./play.js";
export { newGame, type Setup } from "./setup.js";
export { autoplay, solve, threeBV } from "./solve.js";
export { type Game, layout, minesLeft, problem, rows, status } from "./state.js";
