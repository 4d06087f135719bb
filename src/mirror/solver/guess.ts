/** Chooses a cell to open when none is safe. */
import type { Foresight } from "../../engine/solver/budgets.js";
import { inOrder, neighborhood, without } from "../game/grid.js";
import { BUDGETS } from "./budgets.js";
import { CERTAIN, countForward, countingWork, countRisks } from "./risks.js";
import { allowedSums, safeByTotal } from "./search.js";
import { ANY_NEED, type Part, type Unsolved, walkBorder } from "./walk.js";
import {
  addHistograms,
  type Histogram,
  interiorCompletions,
  multiply,
  multiplyHistograms,
  NO_MINES,
  thousandths,
  weigh,
} from "./weight.js";

/** What is unsolved once `cell` is open, but before its number is read. Its neighbors join the border. */
function opening(puzzle: Unsolved, cell: string): Unsolved {
  const around = neighborhood(puzzle.grid, cell);
  const unknown = around.filter(
    (near) => near !== cell && (puzzle.border.includes(near) || puzzle.interior.includes(near)),
  );
  const clues = puzzle.clues.map((clue) => ({ ...clue, unknown: without(clue.unknown, [cell]) }));
  return {
    ...puzzle,
    clues: [...clues, { cell, unknown, need: ANY_NEED }].filter((clue) => clue.unknown.length > 0),
    border: [...without(puzzle.border, around), ...unknown],
    interior: without(puzzle.interior, around),
  };
}

const pointsFor = (safe: readonly string[]): Histogram => (safe.length === 0 ? [] : [safe.length > 1 ? 3n : 2n]);

/** In thousandths: 100 times the chance that the new number proves a cell safe, and 50 times the chance of two. */
function bonusOf(puzzle: Unsolved, parts: readonly Part[]): number {
  const touched = parts.find((part) => part.ways.size > 1);
  if (!touched) return 0;
  const others = parts.filter((part) => part !== touched);
  const elsewhere = others.reduce(
    (sum, part) => multiplyHistograms([...countForward(part).ends.values()][0] ?? [], sum),
    NO_MINES,
  );
  const { ends } = countForward(touched);

  let [count, all, points]: [number, Histogram, Histogram] = [0, [], []];
  for (const [end, way] of touched.ways) {
    const outcome = [{ ...touched, ways: new Map([[end, way]]) }, ...others];
    if (allowedSums(outcome, puzzle).length === 0) continue;
    const placements = ends.get(end) ?? [];
    count++;
    all = addHistograms(all, placements);
    points = addHistograms(points, multiplyHistograms(pointsFor(safeByTotal(outcome, puzzle)), placements));
  }
  if (count < 2) return 0;

  const factors = interiorCompletions(multiplyHistograms(all, elsewhere), puzzle.minesLeft, puzzle.interior.length);
  return thousandths(
    weigh(multiplyHistograms(points, elsewhere), factors),
    multiply(weigh(multiplyHistograms(all, elsewhere), factors), 20n),
  );
}

/** The risk that it is worth taking on for what `cell` may show. */
function lookAhead(before: Unsolved, cell: string): { bonus: number; work: number } {
  const puzzle = opening(before, cell);
  const { parts, isWhole, work } = walkBorder(puzzle);
  const counting = isWhole ? countingWork(parts, BUDGETS.lookAheadWork) : undefined;
  return counting === undefined ? { bonus: 0, work } : { bonus: bonusOf(puzzle, parts), work: work + counting };
}

/** Chances are in thousandths. */
export interface Choice {
  readonly cell: string;
  readonly chance: number;
  /** The chance on the safest cell. */
  readonly least: number;
  readonly work: number;
}

/**
 * The best guess, or `undefined` if the odds are too much work. It lists the cells within nine points of the least
 * risk, looks a move ahead from the few most promising, and takes the one whose safety and bonus come to most.
 */
export function chooseGuess(puzzle: Unsolved, budget?: number, limit: Foresight = BUDGETS.brief): Choice | undefined {
  const counted = countRisks(puzzle, budget);
  if (!counted) return undefined;
  const least = Math.min(...counted.risks.values());
  const interior = new Set(puzzle.interior);
  const candidates = inOrder(counted.risks.keys())
    .map((cell) => ({ cell, chance: counted.risks.get(cell) ?? CERTAIN }))
    .filter(({ chance }) => chance < least + 90)
    .map(({ cell, chance }) => {
      const interiorNeighbors = neighborhood(puzzle.grid, cell).filter((near) => near !== cell && interior.has(near));
      return { cell, chance, rank: chance + 8 * interiorNeighbors.length };
    })
    .sort((one, other) => one.rank - other.rank);

  let best = { cell: "", chance: CERTAIN, score: 0 };
  let { work } = counted;
  for (const { cell, chance } of candidates.slice(0, limit.candidates)) {
    if (counted.work > limit.oddsWork) return { cell, chance, least, work };
    const ahead = lookAhead(puzzle, cell);
    const score = CERTAIN - chance + ahead.bonus;
    if (score > best.score) best = { cell, chance, score };
    work += ahead.work;
    if (work >= limit.work) break;
  }
  return { cell: best.cell, chance: best.chance, least, work };
}
