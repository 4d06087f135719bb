/** The guess that is most likely to win the game, and one for next to no work. */
import type { Foresight } from "../../engine/solver/budgets.js";
import { inOrder, neighborhood, without } from "../game/grid.js";
import { BUDGETS } from "./budgets.js";
import { type Outlook, searchEndgame } from "./endgame.js";
import { type Choice, chooseGuess } from "./guess.js";
import { CERTAIN, countRisks, type Risks } from "./risks.js";
import type { Unsolved } from "./walk.js";
import { thousandths } from "./weight.js";

export interface BestChoice extends Choice {
  readonly hasTwin: boolean;
  readonly outlook: Outlook | undefined;
}

/** The cells that share at most one mine with another, from which no number can ever tell them apart. */
function twinsIn({ grid, clues, border, interior }: Unsolved): string[] {
  const unknown = new Set([...border, ...interior]);
  const witnesses = (cell: string): string[] =>
    neighborhood(grid, cell).filter((near) => unknown.has(near) || clues.some((clue) => clue.cell === near));
  const areTwins = (one: string, other: string): boolean =>
    `${without(witnesses(one), [one, other])}` === `${without(witnesses(other), [one, other])}`;
  return clues
    .filter(({ need }) => need === 1)
    .flatMap((clue) =>
      clue.unknown.filter((one) => without(clue.unknown, [one]).some((other) => areTwins(one, other))),
    );
}

function safest(risks: Risks): string {
  const least = Math.min(...risks.values());
  return `${inOrder([...risks.keys()].filter((cell) => risks.get(cell) === least))[0]}`;
}

const foresightFor = (budget: number): Foresight =>
  budget > BUDGETS.ampleWork ? BUDGETS.thorough : budget > BUDGETS.scarceWork ? BUDGETS.brief : BUDGETS.hasty;

/** The best guess, or `undefined` if the odds are too much work. */
export function chooseBest(puzzle: Unsolved, budget: number = BUDGETS.countingWork): BestChoice | undefined {
  const counted = countRisks(puzzle, budget);
  if (!counted) return undefined;
  const { risks, parts } = counted;
  const { outlook, work } = searchEndgame(puzzle, parts);
  const [twin] = inOrder(twinsIn(puzzle));
  if (!twin && !outlook) {
    const choice = chooseGuess(puzzle, budget, foresightFor(budget));
    return choice && { ...choice, work: choice.work + work, hasTwin: false, outlook };
  }
  const cell = twin ?? outlook?.cell ?? safest(risks);
  const [chance, least] = [risks.get(cell) ?? CERTAIN, Math.min(...risks.values())];
  return { cell, chance, least, work: counted.work + work, hasTwin: twin !== undefined, outlook };
}

const density = (mines: number, cells: number): number => thousandths(BigInt(mines), BigInt(cells));

/** The first of the cells that look safest. A cell looks as risky as its most crowded clue, or else as the whole board. */
export function roughGuess({ clues, border, interior, minesLeft }: Unsolved): string {
  const risks = new Map(interior.map((cell) => [cell, density(minesLeft, border.length + interior.length)]));
  for (const { unknown, need } of clues)
    for (const cell of unknown) risks.set(cell, Math.max(risks.get(cell) ?? 0, density(need, unknown.length)));
  return safest(risks);
}
