/** Odds and guesses, on a game. */
import { type Game, status } from "../game/state.js";
import { chooseBest } from "./best.js";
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
  const risk = percent(choice.chance);
  return { cell: choice.cell, risk, reason: say.whyGuess(choice.cell, risk, percent(choice.least)) };
}

export interface BestMove extends Advice {
  readonly risk: number | undefined;
  /** Where the endgame was searched: perfect play wins so many of the placements that fit. */
  readonly wins: number | undefined;
  readonly of: number | undefined;
}

/** A safe cell, or else the guess that is most likely to win. Its answers may change from release to release. */
export function bestMove(game: Game): BestMove {
  const inexact = { wins: undefined, of: undefined };
  const hinted = hint(game);
  if (hinted.reason !== say.onlyGuess)
    return { cell: hinted.cell, risk: hinted.cell ? 0 : undefined, reason: hinted.reason, ...inexact };

  const best = chooseBest(puzzleIn(sightOf(game)));
  if (!best) return { cell: undefined, risk: undefined, reason: say.tooLargeToCount, ...inexact };
  const { cell, hasTwin, outlook } = best;
  const [risk, least] = [percent(best.chance), percent(best.least)];
  const isUnavoidable = risk === 50 && (hasTwin || least === 50);
  const danger = isUnavoidable ? say.cannotBeAvoided(cell) : say.hasRisk(cell, risk);
  if (outlook)
    return { cell, risk, reason: say.winsOf(danger, outlook.wins, outlook.of), wins: outlook.wins, of: outlook.of };
  const reason = isUnavoidable ? danger : hasTwin ? say.hasTwin(danger) : say.whyGuess(cell, risk, least);
  return { cell, risk, reason, ...inexact };
}
