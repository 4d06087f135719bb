import type { Limits } from "../../engine/core/limits.js";

/** The limits of the types, which explain each. The mirror keeps them too, so that both refuse the same games. */
export const LIMITS: Limits = {
  side: 100,
  draws: 2500,
  moves: 10000,
  moveText: 100000,
  shortMoveText: 60000,
  smallBoard: 2500,
  items: 50000,
  tracedMoves: 500,
  tracedWaves: 200,
  botTurns: 1000,
  seedText: 500,
  boardText: 500,
  symbol: 10,
  quote: 40,
  noGuessBoard: 5000,
  passBudget: 5000,
  passCost: 50,
  liftCost: 10,
  swapBudget: 5000,
  cellsPerStepCost: 50,
};
