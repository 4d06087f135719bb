// The games that the benchmark plays.
import {
  BOARDS,
  boardFile,
  boardType,
  botFile,
  flagAndChordMoves,
  gameType,
  sweepingMoves,
  winningMoves,
  wrongFlagMoves,
} from "../test/support/games.mjs";

/** @typedef {import("../test/support/games.mjs").Setup} Setup */

/**
 * @typedef {object} Case
 * @property {string} name
 * @property {() => string} text A file whose second line is the board.
 * @property {number} edits How many keystrokes to time. The dearest games take seconds for each, and vary less.
 */

/** @type {(name: string) => Setup} */
const setupOf = (name) => BOARDS[name] ?? {};

/** @type {(name: string, setup: Setup, movesFor: (setup: Setup) => string[], edits?: number) => Case} */
const played = (name, setup, movesFor, edits = 7) => ({
  name,
  text: () => boardFile(boardType(setup, movesFor(setup).join(" "))),
  edits,
});

const expert = setupOf("Expert");
const noGuess = { ...expert, noGuess: true };

/** The game that is also timed from a cold start, on the live board, and click by click. */
export const MAIN = { name: "Expert", setup: expert, moves: flagAndChordMoves(expert) };

/** @type {Case[]} */
export const CASES = [
  ...["Beginner", "Intermediate", "Expert"].map((name) => played(name, setupOf(name), flagAndChordMoves)),
  played("Hex Expert", { ...expert, grid: "hex" }, flagAndChordMoves),
  played("Knight Expert", { ...expert, grid: "knight" }, flagAndChordMoves),
  played("Expert, swept", expert, sweepingMoves),
  played("Expert, wrong flag", expert, wrongFlagMoves),
  played("Expert, hint", expert, () => ["e5", "?"]),
  { name: "No-guess Expert, `Solve`", text: () => boardFile(`T.Show<T.Solve<${gameType(noGuess, "e5")}>>`), edits: 3 },
  ...["Intermediate", "Expert"].map((name) => ({
    name: `No-guess ${name}, \`OneNumber\``,
    text: () => botFile(name),
    edits: 3,
  })),
  played("100×100/1,500, reveals", setupOf("100×100/1,500"), winningMoves, 1),
];
