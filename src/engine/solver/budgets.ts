/**
 * Where the solver gives up. One hover may take 5,000,000 instantiations, and these keep it within that. A unit of work
 * is about 100 of them: one way that a walk tries, or as much counting.
 *
 * The mirror's `BUDGETS` has this type, so the twins give up at the same point. Those that `Guess` reads decide its
 * answers, which are promised to stay as they are.
 */
export interface Budgets {
  /** Numbers that touch a hidden cell which no single number proves a mine. */
  clues: 500;
  /** Rounds of deduction that open no cell. */
  rounds: 100;
  /** The same, for a first try at a verdict from the numbers round its cell. */
  nearRounds: 6;
  /** Unknown cells that touch a number. */
  borderCells: 400;
  /** Cells in one part of the border. */
  partCells: 100;
  /** Ways to place mines that a walk holds at one cell. */
  waysAtOnce: 500;
  /** Work on one part. */
  partWork: 3000;
  /** Work on the border, after which no further part is walked. */
  borderWork: 6000;
  /** Work to count the placements, for the odds. */
  countingWork: 45000;
  /** Work that must be left to try the odds again, along a walk in the other order. */
  workForSecondTry: 25000;
  /** With at most `fewMines` left to place, that try may take this much more. */
  fewMinesWork: 20000;
  fewMines: 10;

  /** The same, for one cell from which a guess looks a move ahead. */
  lookAheadWork: 8000;
  /** How far `Guess` looks ahead. */
  brief: Foresight<400, 5, 2500>;
  /** How far `BestMove` does while it has `ampleWork` left. */
  thorough: Foresight<1500, 10, 5000>;
  ampleWork: 25000;
  /** With only `scarceWork` left, it takes the most promising cell with no look ahead. */
  hasty: Foresight<0, 1, 0>;
  scarceWork: 10000;

  /** Placements that an endgame is searched for. Their names allow 80. */
  placements: 64;
  /** Sets of placements that its search looks at. Most are remembered, and cost nothing. */
  endgameSets: 30000;
  /** Work that is reckoned for the search, for each placement. */
  placementFee: 30;

  /** Work of `Solve`, after which it starts no further search. */
  solveWork: 4000;
  /** Work of `Autoplay`, after which it starts no further search or guess. */
  autoplayWork: 42000;
  /** The same for `Champion`. It is less, since a long border can cost more than is reckoned. */
  championWork: 38000;
  /** Work that `Autoplay` reckons for any guess, besides its walks and counts. */
  guessFee: 400;
  /** Cells that the rough guesses of `Champion` may read in all: 50 guesses on Expert. */
  roughCells: 24000;
  /** Hidden cells that a run clears for nothing. */
  freeCells: 2000;
  /** Work that each further one takes from `autoplayWork`. `Solve` too has no more than what is left of that. */
  cellFee: 5;
}

export interface Foresight<
  OddsWork extends number = number,
  Count extends number = number,
  Work extends number = number,
> {
  /** Work of the odds, past which a guess does not look a move ahead. */
  oddsWork: OddsWork;
  /** Cells from which it looks a move ahead. */
  candidates: Count;
  /** Work on the guess, after which it looks ahead from no further cell. */
  work: Work;
}
