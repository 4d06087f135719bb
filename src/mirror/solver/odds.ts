/** Odds and guesses, on a game. */
import { type Game, status } from "../game/state.js";
import { deduce, hasFewClues, hiddenIn } from "./deduce.js";
import { chooseGuess } from "./guess.js";
import { type Advice, hint } from "./hint.js";
import * as say from "./reasons.js";
import { CERTAIN, countRisks, percent } from "./risks.js";
import { type Sight, sightOf } from "./sight.js";
import { type Unsolved, unsolvedOf } from "./walk.js";

/** What single numbers and pairs leave unsolved. */
export const puzzleIn = (seen: Sight): Unsolved => unsolvedOf(seen, deduce(seen));

/** Each hidden cell with its chance in thousandths, or `undefined` if that is too much work. */
export function hiddenRisks(seen: Sight): Map<string, number> | undefined {
  if (!hasFewClues(seen)) return undefined;
  const known = deduce(seen);
  const risks = countRisks(unsolvedOf(seen, known))?.risks;
  return (
    risks && new Map(hiddenIn(seen).map((cell) => [cell, risks.get(cell) ?? (known.mines.has(cell) ? CERTAIN : 0)]))
  );
}

/** Each hidden cell, flagged or not, with its chance of a mine as a whole percent; or `{ problem }`. */
export function odds(game: Game): Record<string, number> | { problem: string } {
  if (["lost", "invalid"].includes(status(game))) return { problem: say.over(game.status) };
  const risks = hiddenRisks(sightOf(game));
  if (!risks) return { problem: say.tooLargeToCount };
  return Object.fromEntries([...risks].map(([cell, chance]) => [cell, percent(chance)]));
}

/** The cell to open next, its `risk` as a whole percent, and why: the cell of `hint`, or else the best guess. */
export function guess(game: Game): Advice & { readonly risk: number | undefined } {
  const { cell, reason } = hint(game);
  if (reason !== say.onlyGuess) return { cell, risk: cell ? 0 : undefined, reason };

  const choice = chooseGuess(puzzleIn(sightOf(game)));
  if (!choice) return { cell: undefined, risk: undefined, reason: say.tooLargeToCount };
  const [risk, least] = [percent(choice.chance), percent(choice.least)];
  const hasRisk = say.hasRisk(choice.cell, risk);
  return { cell: choice.cell, risk, reason: risk === least ? say.isSafest(hasRisk) : say.tellsMore(hasRisk, least) };
}
