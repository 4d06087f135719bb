/**
 * The same game as the types, as small pure functions: same boards, same messages. It is written the plain way, so
 * that it checks the types and explains them. It imports only types from the rest of the source.
 */

export { countNeighbors } from "./game/board-text.js";
export { chord, flag, play, reveal } from "./game/play.js";
export { newGame, type Setup } from "./game/setup.js";
export { type Game, layout, minesLeft, problem, rows, status } from "./game/state.js";
export { hint } from "./solver/hint.js";
export { bestMove, guess, odds } from "./solver/odds.js";
export { autoplay, champion, solve, threeBV } from "./solver/solve.js";
export { verdict } from "./solver/verdict.js";
