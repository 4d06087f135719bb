/** The chance of a mine on each unknown cell: the placements that have a mine there, over all placements. */
import type { Estimate } from "../../engine/solver/odds/effort.js";
import type { CellKind } from "../../engine/solver/search/ways.js";
import { BUDGETS } from "./budgets.js";
import { mineCounts, sums } from "./search.js";
import { fullestWalk, type Part, type Step, type Unsolved, walkBorder } from "./walk.js";
import {
  addHistograms,
  completionsOf,
  type Histogram,
  interiorCompletions,
  multiplyHistograms,
  NO_MINES,
  thousandths,
  weigh,
  withMore,
} from "./weight.js";

/** For a way: the placements that reach it, or that finish it. */
type Placements = ReadonlyMap<string | undefined, Histogram>;

const placementsAt = (each: Placements, way: string | undefined): Histogram => each.get(way) ?? [];

/** The placements that reach each end of a part, and each way before a step. */
export function countForward(part: Part): { ends: Placements; steps: { step: Step; reached: Placements }[] } {
  let reached: Placements = new Map([["", NO_MINES]]);
  const steps = [];
  for (const step of part.steps) {
    steps.unshift({ step, reached });
    const next = new Map<string, Histogram>();
    const join = (way: string | undefined, placements: Histogram): unknown =>
      way !== undefined && next.set(way, addHistograms(placementsAt(next, way), placements));
    for (const { tokens, after } of step.before) {
      join(after["."], placementsAt(reached, tokens));
      join(after["*"], withMore(placementsAt(reached, tokens), 1));
    }
    reached = next;
  }
  return { ends: reached, steps };
}

interface CountedPart {
  readonly placements: Histogram;
  /** The placements in which any one of `cells` is a mine, and those in which it is safe. */
  readonly each: readonly { cells: readonly string[]; mine: Histogram; safe: Histogram }[];
}

function countPart(part: Part): CountedPart {
  let finishing: Placements = new Map([["", NO_MINES]]);
  const each = countForward(part).steps.map(({ step, reached }) => {
    const ahead = finishing;
    const through = (kind: CellKind): Histogram =>
      step.before.reduce<Histogram>(
        (sum, { tokens, after }) =>
          addHistograms(sum, multiplyHistograms(placementsAt(ahead, after[kind]), placementsAt(reached, tokens))),
        [],
      );
    finishing = new Map(
      step.before.map(({ tokens, after }) => [
        tokens,
        addHistograms(placementsAt(ahead, after["."]), withMore(placementsAt(ahead, after["*"]), 1)),
      ]),
    );
    return { cells: [step.cell], mine: withMore(through("*"), 1), safe: through(".") };
  });
  return { placements: placementsAt(finishing, ""), each };
}

/** Chances are in thousandths. */
export const CERTAIN = 1000;
const NEARLY_CERTAIN = 990;

/** For a cell: its chance of a mine. It is 0 or `CERTAIN` only when that is certain. */
export type Risks = ReadonlyMap<string, number>;

/** The interior cells are all alike. So one of them is taken as a part of its own, and stands for the rest. */
function risksOf({ interior, minesLeft }: Unsolved, parts: readonly Part[]): Risks {
  const counted = parts.map(countPart);
  const lone = { cells: interior, mine: withMore(NO_MINES, 1), safe: NO_MINES };
  if (interior.length > 0) counted.push({ placements: addHistograms(lone.safe, lone.mine), each: [lone] });

  let all = NO_MINES;
  const gathered = counted.map((part) => {
    const before = all;
    all = multiplyHistograms(part.placements, before);
    return { part, before };
  });

  let factors = interiorCompletions(all, minesLeft, Math.max(interior.length - 1, 0));
  const total = weigh(all, factors);
  const risks = new Map<string, number>();
  for (const { part, before } of gathered.reverse()) {
    const here = completionsOf(part.placements, before, factors);
    for (const { cells, mine, safe } of part.each) {
      const [ifMine, ifSafe] = [weigh(mine, here), weigh(safe, here)];
      const rounded = Math.min(Math.max(thousandths(ifMine, total), 1), NEARLY_CERTAIN);
      for (const cell of cells) risks.set(cell, ifMine === 0n ? 0 : ifSafe === 0n ? CERTAIN : rounded);
    }
    factors = completionsOf(before, part.placements, factors);
  }
  return risks;
}

/** A chance as the nearest whole percent, but 0 or 100 only when it is certain. */
export const percent = (chance: number): number => chance && Math.max(Math.round(chance / 10), 1);

const spread = (counts: readonly number[]): number => Math.max(...counts) - Math.min(...counts) + 1;

/** A way that spans some of its part's numbers of mines leaves only so many to the placements that finish it. */
function closeProducts(part: Part, width: number): number {
  const widths = part.steps.flatMap(({ before }) => before.map((way) => spread(way.mineCounts)));
  const factor = Math.max(Math.ceil((Math.max(...mineCounts(part)) - 12) / 6), 1);
  const ofWays = widths.reduce((sum, each) => sum + each * Math.max(width + 1 - each, 0), 0);
  return factor * ofWays + 60 * part.cells.length * width;
}

/** About how much work it is to count `parts` in the types, or `undefined` if that is past the `budget`. */
export function countingWork(parts: readonly Part[], budget: number, how: Estimate = "rough"): number | undefined {
  const wide = spread(sums(parts));
  let [work, products] = [8 * wide, 0];
  for (const part of parts) {
    const here = spread(mineCounts(part));
    work += (part.work + 4 * wide) * here;
    products += (how === "rough" ? part.work * here * here : closeProducts(part, here)) + 50 * wide * here;
  }
  work += Math.max(products - 5000, 0);
  return work > budget ? undefined : work;
}

export interface Counted {
  readonly risks: Risks;
  readonly work: number;
  readonly parts: readonly Part[];
}

/** The risk of every unknown cell, or `undefined` if that is too much work. */
export function countRisks(puzzle: Unsolved, budget: number = BUDGETS.countingWork): Counted | undefined {
  const { parts, isWhole } = walkBorder(puzzle);
  const work = isWhole ? countingWork(parts, Math.min(budget, BUDGETS.countingWork)) : undefined;
  if (work !== undefined) return { risks: risksOf(puzzle, parts), work, parts };
  return budget < BUDGETS.workForSecondTry
    ? undefined
    : countByOtherOrder(puzzle, Math.min(budget, BUDGETS.countingWork));
}

/** The second try, for a tangled border: a shorter walk, and a closer estimate. */
function countByOtherOrder(puzzle: Unsolved, budget: number): Counted | undefined {
  const { parts, isWhole, work: spent } = walkBorder(puzzle, "shortest");
  const leeway = puzzle.minesLeft > BUDGETS.fewMines ? 0 : BUDGETS.fewMinesWork;
  const work = isWhole ? countingWork(parts, budget + leeway - spent, "close") : undefined;
  if (work === undefined) return undefined;
  return { risks: risksOf(puzzle, parts), work: spent + work, parts: fullestWalk(puzzle).parts };
}
