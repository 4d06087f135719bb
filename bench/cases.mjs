// The games that the benchmark plays.
import { BOARDS, boardType, flagAndChordMoves, gameType, winningMoves } from "../test/support/games.mjs";

/** @typedef {import("../test/support/games.mjs").Setup} Setup */

/**
 * @typedef {object} Case
 * @property {string} name
 * @property {() => string} type The board, as a type.
 * @property {number} edits How many keystrokes to time. The largest boards take seconds for each, and vary less.
 */

/** @type {(name: string) => Setup} */
const setupOf = (name) => BOARDS[name] ?? {};

const LEVELS = ["Beginner", "Intermediate", "Expert"];

/** The main cases: each level, won as people play. */
export const PLAYED = LEVELS.map((name) => ({ name, setup: setupOf(name), moves: flagAndChordMoves(setupOf(name)) }));

/** @type {(name: string, edits: number) => Case} */
const plainReveals = (name, edits) => ({
  name: `${name}, plain reveals`,
  type: () => boardType(setupOf(name), winningMoves(setupOf(name)).join(" ")),
  edits,
});

const noGuess = { ...setupOf("Expert"), noGuess: true };

/** @type {Case[]} */
export const CASES = [
  ...PLAYED.map(({ name, setup, moves }) => ({
    name: `${name}, flags and chords`,
    type: () => boardType(setup, moves.join(" ")),
    edits: 11,
  })),
  ...LEVELS.map((name) => ({ name: `${name}, first click`, type: () => boardType(setupOf(name), "e5"), edits: 11 })),
  ...LEVELS.map((name) => plainReveals(name, 11)),
  plainReveals("80×60/990", 3),
  plainReveals("100×100/1,500", 3),
  { name: "Expert, hint", type: () => boardType(setupOf("Expert"), "e5 ?"), edits: 7 },
  { name: "No-guess Expert, first click", type: () => boardType(noGuess, "e5"), edits: 7 },
  { name: "No-guess Expert, Solve", type: () => `T.Show<T.Solve<${gameType(noGuess, "e5")}>>`, edits: 7 },
];
