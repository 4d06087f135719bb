/** Finds one safe cell by the simplest reasoning that proves any, and says why. */
import { inOrder, neighborhood, neighborhoods } from "../game/grid.js";
import { type Game, status } from "../game/state.js";
import { BUDGETS } from "./budgets.js";
import {
  atFirstSight,
  deduceRound,
  type Finding,
  hasFewClues,
  isStuck,
  type Knowledge,
  learn,
  openBesideHidden,
  topRows,
} from "./deduce.js";
import * as say from "./reasons.js";
import { search } from "./search.js";
import { type Sight, sightOf } from "./sight.js";
import { unsolvedOf } from "./walk.js";

export interface Advice {
  readonly cell: string | undefined;
  readonly reason: string;
}

export const isOver = (game: Game): boolean => !["ready", "playing"].includes(status(game));

/** Whether the next reveal is the one that places the mines, and so is safe anywhere. */
export const awaitsMines = (game: Game): boolean => status(game) === "ready" && game.placement !== undefined;

/** A hidden cell that is provably safe, and why; or `cell: undefined`, and why not. */
export function hint(game: Game): Advice {
  if (isOver(game)) return { cell: undefined, reason: say.over(game.status) };
  if (awaitsMines(game)) return { cell: "a1", reason: say.firstReveal };

  const seen = sightOf(game);
  const fromTopRows = byLogic(seen, atFirstSight(seen, topRows(openBesideHidden(seen))));
  if (fromTopRows) return fromTopRows;
  if (!hasFewClues(seen)) return { cell: undefined, reason: say.gaveUp };
  const known = atFirstSight(seen);
  return byLogic(seen, known) ?? fromSearch(seen, known);
}

/** Goes on through rounds that prove only mines. Where logic is stuck, it gives `undefined`. */
function byLogic(seen: Sight, known: Knowledge): Advice | undefined {
  const earlier: Finding[] = [];
  for (let round = 0; round < BUDGETS.rounds; round++) {
    if (isStuck(known)) return undefined;
    const found = deduceRound(seen, known);
    const [cell] = inOrder(found.flatMap((finding) => finding.safe));
    if (cell) return { cell, reason: explain(seen, firstProof(found, cell), earlier) };
    earlier.push(...found);
    learn(seen, known, found);
  }
  return { cell: undefined, reason: say.gaveUp };
}

function fromSearch(seen: Sight, known: Knowledge): Advice {
  const { safe, by } = search(unsolvedOf(seen, known));
  const [cell] = inOrder(safe);
  if (!cell) return { cell, reason: by === "gave up" ? say.gaveUp : say.onlyGuess };
  return { cell, reason: by === "total" ? say.fitsTotal(seen.total) : say.fitsNumbers };
}

/** Of the findings that prove `cell`, it takes the first clue in reading order, and then the first partner. */
function firstProof(found: readonly Finding[], cell: string): Finding {
  const proofs = found.filter(({ safe, mines }) => safe.includes(cell) || mines.includes(cell));
  const [clue] = inOrder(proofs.map((proof) => proof.clue));
  const byFirst = proofs.filter((proof) => proof.clue === clue);
  const [partner] = inOrder(byFirst.flatMap((proof) => proof.partner ?? []));
  return byFirst.reduce((first, proof) => (proof.partner === partner ? proof : first));
}

/** Why a cell is safe; and in a bracket, why the unflagged mines that this leans on are mines. */
function explain(seen: Sight, proof: Finding, earlier: readonly Finding[]): string {
  const mines = earlier.flatMap((finding) => finding.mines);
  const around = neighborhoods(seen.grid, [proof.clue, proof.partner ?? proof.clue]);

  const unflagged = inOrder(mines.filter((mine) => around.has(mine) && !seen.flags.has(mine)));
  return whySafe(seen, proof, mines) + whyMines(seen, earlier, unflagged);
}

function whySafe(seen: Sight, { clue, partner }: Finding, mines: readonly string[]): string {
  if (partner) return say.shares(seen.numberAt(clue), clue, seen.numberAt(partner), partner);
  const touched = neighborhood(seen.grid, clue).filter((cell) => mines.includes(cell));
  return touched.length > 0 ? say.touchesAll(clue, touched) : say.touchesNone(clue);
}

/** One finding is spelt out. Of several it names only the numbers. */
function whyMines(seen: Sight, found: readonly Finding[], mines: string[]): string {
  const [proof, ...others] = new Set(mines.map((mine) => firstProof(found, mine)));
  if (!proof) return "";
  if (others.length > 0)
    return ` (${say.provedBy(inOrder([proof, ...others].flatMap(({ clue, partner }) => [clue, partner ?? clue])))})`;
  const { clue, partner } = proof;
  return partner
    ? ` (${say.cannotShare(mines, seen.numberAt(partner), partner, clue)})`
    : ` (${say.hasNoOtherRoom(mines, seen.numberAt(clue), clue)})`;
}
