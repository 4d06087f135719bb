/**
 * This folder is a port of the types' solver, and no second opinion on it: it rounds as they round, and gives up where
 * they give up. What checks them both is brute force, in the tests. The type `Budgets` explains each number.
 */
import type { Budgets } from "../../engine/solver/budgets.js";

export const BUDGETS: Budgets = {
  clues: 500,
  rounds: 100,
  nearRounds: 6,
  borderCells: 400,
  partCells: 100,
  waysAtOnce: 500,
  partWork: 3000,
  borderWork: 6000,
  countingWork: 45000,
  workForSecondTry: 25000,
  fewMinesWork: 20000,
  fewMines: 10,
  lookAheadWork: 8000,
  brief: { oddsWork: 400, candidates: 5, work: 2500 },
  thorough: { oddsWork: 1500, candidates: 10, work: 5000 },
  ampleWork: 25000,
  hasty: { oddsWork: 0, candidates: 1, work: 0 },
  scarceWork: 10000,
  placements: 64,
  endgameSets: 30000,
  placementFee: 30,
  solveWork: 4000,
  autoplayWork: 42000,
  championWork: 38000,
  guessFee: 400,
  roughCells: 24000,
  freeCells: 2000,
  cellFee: 5,
};
