/** Chooses a cell to open when none is safe. */
import { inOrder, neighborhood, without } from "../game/grid.js";
import { LIMITS } from "../game/limits.js";
import { CERTAIN, countForward, countingWork, countRisks } from "./risks.js";
import { allowedSums, safeByTotal } from "./search.js";
import { ANY_NEED, type Part, type Unsolved, walkBorder } from "./walk.js";
import { both, either, type Histogram, interiorWorth, multiply, NO_MINES, thousandths, weigh } from "./weight.js";

/** What is unsolved once `cell` is open, but before its number is read. Its neighbors join the border. */
function opening(left: Unsolved, cell: string): Unsolved {
  const around = neighborhood(left.grid, cell);
  const unknown = around.filter(
    (near) => near !== cell && (left.border.includes(near) || left.interior.includes(near)),
  );
  const clues = left.clues.map((clue) => ({ ...clue, unknown: without(clue.unknown, [cell]) }));
  return {
    ...left,
    clues: [...clues, { cell, unknown, need: ANY_NEED }].filter((clue) => clue.unknown.length > 0),
    border: [...without(left.border, around), ...unknown],
    interior: without(left.interior, around),
  };
}

const pointsFor = (safe: readonly string[]): Histogram => (safe.length === 0 ? [] : [safe.length > 1 ? 3n : 2n]);

/** In thousandths: 100 times the chance that the new number proves a cell safe, and 50 times the chance of two. */
function bonusOf(left: Unsolved, parts: readonly Part[]): number {
  const own = parts.find((part) => part.ways.size > 1);
  if (!own) return 0;
  const others = parts.filter((part) => part !== own);
  const elsewhere = others.reduce((sum, part) => both([...countForward(part).ends.values()][0] ?? [], sum), NO_MINES);
  const { ends } = countForward(own);

  let [count, all, points]: [number, Histogram, Histogram] = [0, [], []];
  for (const [end, way] of own.ways) {
    const outcome = [{ ...own, ways: new Map([[end, way]]) }, ...others];
    if (allowedSums(outcome, left).length === 0) continue;
    const placements = ends.get(end) ?? [];
    count++;
    all = either(all, placements);
    points = either(points, both(pointsFor(safeByTotal(outcome, left)), placements));
  }
  if (count < 2) return 0;

  const worth = interiorWorth(both(all, elsewhere), left.minesLeft, left.interior.length);
  return thousandths(weigh(both(points, elsewhere), worth), multiply(weigh(both(all, elsewhere), worth), 20n));
}

/** The risk that it is worth taking on for what `cell` may show. */
function lookAhead(before: Unsolved, cell: string): { bonus: number; work: number } {
  const left = opening(before, cell);
  const { parts, isWhole, work } = walkBorder(left);
  const counting = isWhole ? countingWork(parts, LIMITS.lookAheadWork) : undefined;
  return counting === undefined ? { bonus: 0, work } : { bonus: bonusOf(left, parts), work: work + counting };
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
export function chooseGuess(left: Unsolved, budget?: number): Choice | undefined {
  const counted = countRisks(left, budget);
  if (!counted) return undefined;
  const least = Math.min(...counted.risks.values());
  const interior = new Set(left.interior);
  const candidates = inOrder(counted.risks.keys())
    .map((cell) => ({ cell, chance: counted.risks.get(cell) ?? CERTAIN }))
    .filter(({ chance }) => chance < least + 90)
    .map(({ cell, chance }) => {
      const interiorNeighbors = neighborhood(left.grid, cell).filter((near) => near !== cell && interior.has(near));
      return { cell, chance, rank: chance + 8 * interiorNeighbors.length };
    })
    .sort((one, other) => one.rank - other.rank);

  let best = { cell: "", chance: CERTAIN, score: 0 };
  let { work } = counted;
  for (const { cell, chance } of candidates.slice(0, LIMITS.candidates)) {
    if (counted.work > LIMITS.workBeforeLookAhead) return { cell, chance, least, work };
    const ahead = lookAhead(left, cell);
    const score = CERTAIN - chance + ahead.bonus;
    if (score > best.score) best = { cell, chance, score };
    work += ahead.work;
    if (work >= LIMITS.guessWork) break;
  }
  return { cell: best.cell, chance: best.chance, least, work };
}
