/**
 * Every limit of the game. The compiler allows one hover 5,000,000 instantiations, and these keep a game within that.
 * The mirror's `LIMITS` has this type, so the twins cannot differ.
 */
export interface Limits {
  /** Cells along one side of a board. */
  side: 100;
  /** Cells that the generator draws: the mines or the safe cells, whichever are fewer. */
  draws: 2500;
  /** Moves in a game. */
  moves: 10000;
  /** Characters in the text of the moves. */
  moveText: 100000;
  /** The same on a large or no-guess board, which leaves less for the moves. */
  shortMoveText: 60000;
  /** Cells on a board that is not large. */
  smallBoard: 2500;
  /** Items in a tuple of moves or cells. So many make too long a text, even if each has one character. */
  items: 50000;
  /** Moves that `Trace` shows, and waves of each flood. */
  tracedMoves: 500;
  tracedWaves: 200;
  /** Turns of a bot. Each changes a cell, and no cell changes more than twice, so Expert never needs as many. */
  botTurns: 1000;
  /** Characters in a seed. */
  seedText: 500;
  /** Lines in a layout or a position, and characters in each, padding included. */
  boardText: 500;
  /** Characters in a theme's symbol. */
  symbol: 10;
  /** Characters of bad input that a message quotes. */
  quote: 40;

  // The repair of a no-guess board. These decide which board a seed gives: see docs/saved-games.md.
  /** Cells on the board. */
  noGuessBoard: 5000;
  /** Units of work for the passes. */
  passBudget: 5000;
  /** Units for a pass, on top of one for each cell. */
  passCost: 50;
  /** Units for lifting a mine. */
  liftCost: 10;
  /** Units of work for the swaps. */
  swapBudget: 5000;
  /** A step of the swaps costs as much as a lift, and one unit more for each this many cells. */
  cellsPerStepCost: 50;
}
