/** Odds and guesses, on a game. */

import { cellsOf } from "../game/grid.js";
import * as say from "../game/messages.js";
import { type Game, status } from "../game/state.js";
import { deduceAll } from "./deduce.js";
import { chooseGuess } from "./guess.js";
import { type Advice, hasFewClues, hint } from "./hint.js";
import { CERTAIN, countRisks, percent } from "./risks.js";
import { unsolvedOf } from "./walk.js";

/** Each hidden cell, flagged or not, with its chance of a mine as a whole percent; or `{ problem }`. */
export function odds(game: Game): Record<string, number> | { problem: string } {
  if (["lost", "invalid"].includes(status(game))) return { problem: say.over(game.status) };
  if (!hasFewClues(game)) return { problem: say.tooLargeToCount };
  const known = deduceAll(game.field, game.open);
  const counted = countRisks(unsolvedOf(game.field, known, game.mines));
  if (!counted) return { problem: say.tooLargeToCount };

  const hidden = cellsOf(game.field.grid).filter((cell) => !game.open.has(cell));
  const chanceAt = (cell: string): number => counted.risks.get(cell) ?? (known.mines.has(cell) ? CERTAIN : 0);
  return Object.fromEntries(hidden.map((cell) => [cell, percent(chanceAt(cell))]));
}

/** The cell to open next, its `risk` as a whole percent, and why: the cell of `hint`, or else the best guess. */
export function guess(game: Game): Advice & { readonly risk: number | undefined } {
  const { cell, reason } = hint(game);
  if (reason !== say.onlyGuess) return { cell, risk: cell ? 0 : undefined, reason };

  const choice = chooseGuess(unsolvedOf(game.field, deduceAll(game.field, game.open), game.mines));
  if (!choice) return { cell: undefined, risk: undefined, reason: say.tooLargeToCount };
  const [risk, least] = [percent(choice.chance), percent(choice.least)];
  const hasRisk = say.hasRisk(choice.cell, risk);
  return { cell: choice.cell, risk, reason: risk === least ? say.isSafest(hasRisk) : say.tellsMore(hasRisk, least) };
}
