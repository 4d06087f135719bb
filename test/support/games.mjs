// The games that are measured, and the files that hold them. The mirror only picks the moves.
import { cellsOf, neighborhood } from "../../dist/mirror/game/grid.js";
import { newGame, play, status } from "../../dist/mirror/index.js";

/** @typedef {import("../../dist/mirror/index.js").Setup} Setup */

export const IMPORT = 'import type * as T from "typesweeper";';

/** @type {Record<string, Setup>} */
export const BOARDS = {
  Beginner: { level: "beginner", seed: 1 },
  Intermediate: { level: "intermediate", seed: 1 },
  Expert: { level: "expert", seed: 1 },
  "80×60/990": { width: 80, height: 60, mines: 990, seed: 1 },
  "100×100/1,500": { width: 100, height: 100, mines: 1500, seed: 1 },
};

/**
 * Reveals e5, then each safe cell that is still hidden, in reading order.
 * @type {(setup: Setup) => string[]}
 */
export function winningMoves(setup) {
  const moves = ["e5"];
  let game = play(newGame(setup), "e5");
  for (const cell of cellsOf(game.field.grid)) {
    if (game.open.has(cell) || game.field.mines.has(cell)) continue;
    game = play(game, cell);
    moves.push(cell);
  }
  return moves;
}

/**
 * Wins as people do. After e5 it takes the first number that has a safe neighbor hidden, flags the mines round it and
 * chords it. It reveals a cell only when there is no such number.
 * @type {(setup: Setup) => string[]}
 */
export function flagAndChordMoves(setup) {
  const moves = ["e5"];
  let game = play(newGame(setup), "e5");
  const { grid, mines } = game.field;
  const cells = cellsOf(grid);
  const near = new Map(cells.map((cell) => [cell, neighborhood(grid, cell)]));
  /** @type {(cell: string) => boolean} */
  const isLeft = (cell) => !game.open.has(cell) && !mines.has(cell);

  while (status(game) === "playing") {
    const number = cells.find((cell) => game.open.has(cell) && near.get(cell)?.some(isLeft));
    const unflagged = near.get(number ?? "")?.filter((cell) => mines.has(cell) && !game.flags.has(cell));
    const next = unflagged ? [...unflagged.map((cell) => `!${cell}`), `+${number}`] : [`${cells.find(isLeft)}`];
    game = play(game, next);
    moves.push(...next);
  }
  return moves;
}

/**
 * Sweeps after e5, and wherever the sweep stops reveals the first safe cell that touches a number.
 * @type {(setup: Setup) => string[]}
 */
export function sweepingMoves(setup) {
  const moves = [];
  let game = newGame(setup);
  for (let next = "e5"; status(game) === "ready" || status(game) === "playing"; ) {
    game = play(game, next);
    moves.push(next);
    const { open, field } = game;
    const safe = cellsOf(field.grid).filter((cell) => !open.has(cell) && !field.mines.has(cell));
    const onBorder = safe.find((cell) => neighborhood(field.grid, cell).some((near) => open.has(near)));
    next = next === "*" ? `${onBorder ?? safe[0]}` : "*";
  }
  return moves;
}

/**
 * A game of flags and chords, with a flag on a safe cell from the second move on. It is the cell that opens last, and
 * the game stops before the first move that the flag would change.
 * @type {(setup: Setup) => string[]}
 */
export function wrongFlagMoves(setup) {
  const moves = flagAndChordMoves(setup);
  const nearEnd = play(newGame(setup), moves.slice(0, -1));
  const { grid, mines } = nearEnd.field;
  const wrong = cellsOf(grid).find((cell) => !nearEnd.open.has(cell) && !mines.has(cell)) ?? "";
  const spoiled = moves.findIndex((move) => neighborhood(grid, wrong).includes(move.replace("+", "")));
  return ["e5", `!${wrong}`, ...moves.slice(1, spoiled)];
}

/** @type {(setup: Setup, moves: string) => string} */
export const gameType = (setup, moves) => `T.Play<T.NewGame<${JSON.stringify(setup)}>, ${JSON.stringify(moves)}>`;

/** @type {(setup: Setup, moves: string) => string} */
export const boardType = (setup, moves) => `T.Minesweeper<${JSON.stringify(setup)}, ${JSON.stringify(moves)}>`;

/**
 * A file whose second line is the board. Reading every member makes `tsc` draw it, as a hover does.
 * @type {(type: string) => string}
 */
export const boardFile = (type) => `${IMPORT}\ntype Board = ${type};\nexport type Drawn = Board[keyof Board];\n`;

const ONE_NUMBER = `
type Digit = "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8";
type Settled<G extends T.Game, Shown extends "#" | "F", Cell = T.Neighbors<G, T.Cells<G, "#">, Digit>> =
  Cell extends string
    ? T.At<G, Cell> extends \`\${T.CountCells<T.Neighbors<G, Cell, Shown>>}\` ? T.Neighbors<G, Cell, "#"> : never
    : never;
interface OneNumber extends T.Bot {
  flag: Settled<this["view"], "#" | "F">;
  reveal: Settled<this["view"], "F">;
}
`;

/**
 * For a level, the first seed whose no-guess board single numbers clear from e5.
 * @type {Record<string, number>}
 */
const BOT_SEEDS = { Intermediate: 2, Expert: 91 };

/**
 * A file in which the bot `OneNumber` plays a whole game. It compiles only if the bot wins.
 * @type {(name: string) => string}
 */
export function botFile(name) {
  const start = gameType({ ...BOARDS[name], seed: BOT_SEEDS[name], noGuess: true }, "e5");
  return boardFile(`T.AssertWon<T.Show<T.Autoplay<${start}, OneNumber>>>`) + ONE_NUMBER;
}
