/** Perfect play, where few placements fit. `engine/solver/endgame/perfect.ts` explains the search. */
import type { CellKind } from "../../engine/solver/search/ways.js";
import { inOrder, neighborhood } from "../game/grid.js";
import { BUDGETS } from "./budgets.js";
import { sums } from "./search.js";
import type { Part, Step, Unsolved } from "./walk.js";

/** A placement in the making: its mines so far, and the way of the walk that it has come back to. */
interface Draft {
  readonly mines: readonly string[];
  readonly tokens: string;
}

/** An interior cell is like a walk of one step, which touches no clue. */
const loneStep = (cell: string): Step => ({
  cell,
  clues: [],
  before: [{ tokens: "", mineCounts: [0], after: { ".": "", "*": "" } }],
});

/** The mines of every placement, or `undefined` if those are too many. A draft is kept only if it can be finished. */
function listPlacements({ interior, minesLeft }: Unsolved, parts: readonly Part[]): (readonly string[])[] | undefined {
  if (interior.length > BUDGETS.borderCells) return undefined;
  let drafts: Draft[] = [{ mines: [], tokens: "" }];

  function isFewAfter({ cell, before }: Step, elsewhere: readonly number[], room: number): boolean {
    const decide = (draft: Draft, kind: CellKind): Draft[] => {
      const mines = kind === "*" ? [...draft.mines, cell] : draft.mines;
      const way = before.find(({ after }) => after[kind] === draft.tokens);
      const rests = way?.mineCounts.flatMap((count) => elsewhere.map((sum) => minesLeft - mines.length - count - sum));
      return way && rests?.some((rest) => rest >= 0 && rest <= room) ? [{ mines, tokens: way.tokens }] : [];
    };
    drafts = drafts.flatMap((draft) => [...decide(draft, "."), ...decide(draft, "*")]);
    return drafts.length <= BUDGETS.placements;
  }

  const onBorder = sums(parts);
  const areFew =
    interior.every((cell, i) => isFewAfter(loneStep(cell), onBorder, interior.length - i - 1)) &&
    parts.every((part, i) => part.steps.toReversed().every((step) => isFewAfter(step, sums(parts.slice(i + 1)), 0)));
  return areFew ? drafts.map((draft) => draft.mines) : undefined;
}

/** A cell to try: in how many placements it is a mine, and those behind each number. */
interface Option {
  readonly cell: string;
  readonly mined: number;
  readonly sets: readonly Possible[];
}

/** Some placements, by their places in the list of all. */
type Possible = readonly number[];

interface Plan {
  readonly cell?: string;
  readonly losses: number;
  /** How many sets were looked at, the remembered ones too. */
  readonly sets: number;
}

const isVoid = (plan: Plan): boolean => plan.sets > BUDGETS.endgameSets;

/** What the compiler does for any type: it works out each answer once. */
function remembered<Answer>(ask: (possible: Possible) => Answer): (possible: Possible) => Answer {
  const answers = new Map<string, Answer>();
  return (possible) => {
    const key = possible.join();
    const answer = answers.get(key) ?? ask(possible);
    answers.set(key, answer);
    return answer;
  };
}

/** The best plan, and a test of whether another first cell loses more. */
function perfectPlan(
  { grid, border, interior }: Unsolved,
  placements: readonly (readonly string[])[],
): { plan: Plan; losesMore: (cell: string) => boolean } {
  const cells = inOrder([...border, ...interior]).map((cell) => ({
    cell,
    shows: placements.map((mines) =>
      mines.includes(cell) ? undefined : neighborhood(grid, cell).filter((near) => mines.includes(near)).length,
    ),
  }));

  function optionOf({ cell, shows }: (typeof cells)[number], possible: Possible): Option {
    const byNumber: number[][] = [];
    let mined = 0;
    for (const each of possible) {
      const number = shows[each];
      if (number === undefined) mined++;
      else byNumber[number] = [...(byNumber[number] ?? []), each];
    }
    return { cell, mined, sets: byNumber.filter(Boolean) };
  }

  /** The cells that can show more than one number, the safest first. */
  const optionsIn = remembered((possible): Option[] =>
    cells
      .map((each) => optionOf(each, possible))
      .filter(({ sets }) => sets.length > 1)
      .sort((one, other) => one.mined - other.mined),
  );

  function tryOption({ cell, mined, sets }: Option, best: Plan): Plan {
    let plan = { cell, losses: mined, sets: best.sets + 1 };
    const toDo = [...sets];
    for (let possible = toDo.pop(); possible && plan.losses < best.losses && !isVoid(plan); possible = toDo.pop()) {
      if (possible.length === 1) continue;
      const [safest] = optionsIn(possible);
      if (safest?.mined === 0) toDo.push(...safest.sets);
      const then = safest?.mined === 0 ? { losses: 0, sets: 0 } : bestPlan(possible);
      plan = { cell, losses: plan.losses + then.losses, sets: plan.sets + then.sets + 1 };
    }
    return plan.losses < best.losses ? plan : { ...best, sets: plan.sets };
  }

  const bestPlan = remembered((possible): Plan => {
    let best: Plan = { losses: possible.length - 1, sets: 0 };
    for (const option of optionsIn(possible)) {
      if (option.mined >= best.losses || isVoid(best)) break;
      best = tryOption(option, best);
    }
    return best;
  });

  const all = placements.map((_, each) => each);
  const plan = bestPlan(all);
  const toBeat = { losses: plan.losses + 1, sets: 0 };
  const losesMore = (cell: string): boolean =>
    !cells.some((each) => each.cell === cell && tryOption(optionOf(each, all), toBeat).cell === cell);
  return { plan, losesMore };
}

/** To reveal `cell` wins so many placements `of` all. There is none if no cell does better than any other. */
export interface Outlook {
  readonly cell: string | undefined;
  readonly wins: number;
  readonly of: number;
  readonly losesMore: (cell: string) => boolean;
}

/** There is no outlook where the placements are too many, or their search too long. */
export function searchEndgame(puzzle: Unsolved, parts: readonly Part[]): { outlook?: Outlook; work: number } {
  const placements = listPlacements(puzzle, parts);
  if (!placements) return { work: 0 };
  const [{ plan, losesMore }, of] = [perfectPlan(puzzle, placements), placements.length];
  const work = of * BUDGETS.placementFee;
  return isVoid(plan) ? { work } : { outlook: { cell: plan.cell, wins: of - plan.losses, of, losesMore }, work };
}
