/** What it is to reveal a cell, by what the player sees. */
import type { VerdictKind } from "../../engine/solver/judge.js";
import { cellsOf } from "../game/grid.js";
import { isRefusal } from "../game/input.js";
import { notACell } from "../game/messages.js";
import { readCell, readPair } from "../game/notation.js";
import { checked, type Game } from "../game/state.js";
import { chooseBest } from "./best.js";
import { deduce, deduceNear, hasFewClues } from "./deduce.js";
import { awaitsMines, hint, isOver } from "./hint.js";
import { hiddenRisks, puzzleIn } from "./odds.js";
import * as say from "./reasons.js";
import { CERTAIN, percent } from "./risks.js";
import { allSafe } from "./search.js";
import { sightOf } from "./sight.js";

export interface Verdict {
  readonly kind: VerdictKind;
  /** A whole percent. */
  readonly risk: number | undefined;
  readonly reason: string;
}

const noVerdict = (reason: string): Verdict => ({ kind: "unknown", risk: undefined, reason });

/** What it would be to reveal a hidden cell, given as `"e5"` or as a zero-based `[x, y]`. */
export function verdict(game: Game, cell: string | readonly [x: number, y: number]): Verdict {
  const { problem, field, open } = checked(game);
  if (problem) return noVerdict(problem);
  if (isOver(game)) return noVerdict(say.over(game.status));
  if (typeof cell !== "string" && !(Array.isArray(cell) && cell.length === 2)) return noVerdict(notACell(cell));
  const read =
    typeof cell === "string"
      ? readCell(field.grid, "reveal", cell.toLowerCase())
      : readPair(field.grid, "reveal", cell[0], cell[1]);
  if (isRefusal(read)) return noVerdict(say.nameHiddenCell(`${cellsOf(field.grid).at(-1)}`));
  return open.has(read.cell) ? noVerdict(say.isOpenAlready(read.cell)) : judge(game, read.cell);
}

function judge(game: Game, cell: string): Verdict {
  if (awaitsMines(game)) return { kind: "safe", risk: 0, reason: say.firstReveal };
  const chance = chanceOn(game, cell);
  if (chance === 0) return { kind: "safe", risk: 0, reason: say.isProvablySafe(cell) };

  const risk = chance && percent(chance);
  const otherwise = alternative(game, cell, risk);
  if (risk === undefined) return noVerdict(say.riskIsUnknown(cell) + otherwise);
  if (chance === CERTAIN) return { kind: "blunder", risk, reason: say.isProvablyMine(cell) + otherwise };
  return { kind: hint(game).cell ? "needless" : "forced", risk, reason: say.runsRisk(cell, risk) + otherwise };
}

/** In thousandths. The cheapest proof that settles it comes first. */
function chanceOn(game: Game, cell: string): number | undefined {
  const seen = sightOf(game);
  if (deduceNear(seen, cell).safe.has(cell)) return 0;
  if (!hasFewClues(seen)) return hint(game).cell === cell ? 0 : undefined;
  const { safe, mines } = deduce(seen);
  if (mines.has(cell)) return CERTAIN;
  return safe.has(cell) || allSafe(puzzleIn(seen)).includes(cell) ? 0 : hiddenRisks(seen)?.get(cell);
}

/** The end of the reason: what else there is to do. */
function alternative(game: Game, cell: string, risk: number | undefined): string {
  const hinted = hint(game);
  if (hinted.reason !== say.onlyGuess) return hinted.cell ? say.whileSafe(hinted.cell) : "";
  const puzzle = puzzleIn(sightOf(game));
  const best = chooseBest(puzzle);
  if (!best) return say.noneIsSafe;
  const isWorse = best.outlook?.losesMore(cell);
  if (!isWorse && risk === percent(best.least)) return say.noneIsSafer;
  return isWorse === false || best.cell === cell ? say.noneIsSafe : say.isBetterGuess(best.cell, percent(best.chance));
}
