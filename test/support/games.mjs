// The games that are measured, and the files that hold them. The mirror only picks the moves.
import { cellsOf } from "../../dist/mirror/game/grid.js";
import { layout, newGame, play, rows, status } from "../../dist/mirror/index.js";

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
  const mines = layout(game) ?? [];
  const size = { width: mines[0]?.length ?? 0, height: mines.length };
  const cells = cellsOf(size).map((name, index) => {
    const [x, y] = [index % size.width, Math.floor(index / size.width)];
    return { name, x, y, isMine: mines[y]?.[x] === "*" };
  });
  /** @typedef {(typeof cells)[number]} Cell */
  const near = cells.map(({ x, y }) => cells.filter((cell) => Math.abs(cell.x - x) < 2 && Math.abs(cell.y - y) < 2));

  while (status(game) === "playing") {
    const shown = rows(game);
    /** @type {(cell: Cell) => boolean} */
    const isHidden = ({ x, y }) => shown[y]?.[x] === "#";
    /** @type {(cell: Cell) => boolean} */
    const isLeft = (cell) => isHidden(cell) && !cell.isMine;
    const at = cells.findIndex((cell, index) => !cell.isMine && !isHidden(cell) && near[index]?.some(isLeft));
    const flags = near[at]?.filter((cell) => cell.isMine && isHidden(cell)).map(({ name }) => `!${name}`);
    const next = flags ? [...flags, `+${cells[at]?.name}`] : [`${cells.find(isLeft)?.name}`];
    game = play(game, next);
    moves.push(...next);
  }
  return moves;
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
