/** What the solver says. Each sentence has the type of its twin, so that the two cannot drift apart. */
import type { AutoplayGaveUp, BuiltInPlayer, NothingToOpen } from "../../engine/analysis/solve.js";
import type * as Solver from "../../engine/solver/reasons.js";
import { noLayout } from "../game/messages.js";

const enumerate = (cells: readonly string[]): string =>
  cells.length > 1 ? `${cells.slice(0, -1).join(", ")} and ${cells.at(-1)}` : cells.join("");

export const touchesNone = (clue: string): Solver.TouchesNone<string> => `the 0 at ${clue} touches no mine`;
export const touchesAll = (
  clue: string,
  mines: string[],
): Solver.TouchesAll<string, string, string> | Solver.TouchesAll<"1", string, string> =>
  mines.length === 1
    ? `the 1 at ${clue} already touches the mine at ${enumerate(mines)}`
    : `the ${mines.length} at ${clue} already touches the mines at ${enumerate(mines)}`;
export const shares = (
  number: number,
  clue: string,
  otherNumber: number,
  other: string,
): Solver.Shares<string, string, string, string> =>
  `the ${otherNumber} at ${other} must put every mine that the ${number} at ${clue} still needs on the cells they share`;
export const fitsNumbers: Solver.FitsNumbers = "with a mine there, the numbers along that edge could not all be right";
export const fitsTotal = (total: number): Solver.FitsTotal<number> =>
  `with a mine there, the numbers could not all be right and the mines add up to ${total}`;
export const firstReveal: Solver.FirstReveal = "the first reveal never hits a mine";
export const hasNoOtherRoom = (
  mines: string[],
  number: number,
  clue: string,
): Solver.HasNoOtherRoom<string, string, string> | Solver.HasNoOtherRoom<string, "1", string> =>
  number === 1
    ? `${enumerate(mines)}: the 1 at ${clue} has only 1 hidden neighbor`
    : `${enumerate(mines)}: the ${number} at ${clue} has only ${number} hidden neighbors`;
export const cannotShare = (
  mines: string[],
  number: number,
  clue: string,
  other: string,
): Solver.CannotShare<string, string, string, string> =>
  `${enumerate(mines)}: the ${number} at ${clue} needs more than it can share with ${other}`;
export const provedBy = (clues: string[]): Solver.ProvedBy<string> =>
  `the numbers at ${enumerate(clues)} prove the mines used`;
export const onlyGuess: Solver.OnlyGuess = "no cell is provably safe, so only a guess is left";
export const gaveUp: Solver.GaveUp = "the search gave up on a border this large, and a safe cell may still exist";
export const over = (status: string): Solver.Over<string> => `the game is ${status}`;
export const tooLargeToCount: Solver.TooLargeToCount =
  "the border is too large to count its placements, so the odds are not known";
export const hasRisk = (cell: string, percent: number): Solver.HasRisk<string, 50> | Solver.HasRisk<string, number> =>
  percent === 50 ? `${cell} is a 50/50` : `${cell} has a risk of ${percent}%`;
const isSafest = (risk: string): Solver.IsSafest<string> => `${risk}, and no cell is safer`;
const tellsMore = (risk: string, least: number): Solver.TellsMore<string, number> =>
  `${risk}, but should tell more than the safest cell, at ${least}%`;
export const whyGuess = (cell: string, percent: number, least: number): string =>
  percent === least ? isSafest(hasRisk(cell, percent)) : tellsMore(hasRisk(cell, percent), least);
export const cannotBeAvoided = (cell: string): Solver.CannotBeAvoided<string> =>
  `${cell} is a 50/50 that cannot be avoided`;
export const hasTwin = (risk: string): Solver.HasTwin<string> =>
  `${risk}, but if it is a mine, a 50/50 cannot be avoided`;
export const winsOf = (risk: string, wins: number, of: number): Solver.WinsOf<string, string, string> =>
  `${risk}, and wins ${wins} of ${of}`;
export const autoplayGaveUp: AutoplayGaveUp =
  "Autoplay gave up here: to go on would take more work than one hover allows";
export const nothingToOpen = (who: BuiltInPlayer): NothingToOpen<BuiltInPlayer> => `${who} ${noLayout}`;

// A position that no placement fits

export const noRoomFor = (number: number, cell: string): Solver.NoRoomFor<string, string> =>
  `position shows ${number} at ${cell}, but that cell has fewer hidden neighbors`;
export const cannotAllBeRight = (number: number, cell: string): Solver.CannotAllBeRight<string, string> =>
  `position shows ${number} at ${cell}, but no placement of mines fits both that and the other numbers`;
const totalDoesNotFit = (total: number, why: string): Solver.TotalDoesNotFit<number, string> =>
  `mines cannot be ${total} in this position: ${why}`;
export const tooFewMines = (total: number, least: number): string =>
  totalDoesNotFit(total, `its numbers need at least ${least}`);
export const tooManyMines = (total: number, most: number): string =>
  totalDoesNotFit(total, `it has room for at most ${most}`);
export const noPlacementOf = (total: number): string =>
  totalDoesNotFit(total, "no placement of that many fits its numbers");

// Verdicts

export const isProvablySafe = (cell: string): Solver.IsProvablySafe<string, "present"> => `${cell} is provably safe`;
export const isProvablyMine = (cell: string): Solver.IsProvablyMine<string, "present"> => `${cell} is provably a mine`;
export const runsRisk = (cell: string, percent: number): Solver.RunsRisk<string, number, "present"> =>
  `${cell} has a risk of ${percent}%`;
export const riskIsUnknown = (cell: string): Solver.RiskIsUnknown<string, "present"> =>
  `the risk of ${cell} is too hard to count`;
export const whileSafe = (cell: string): Solver.WhileSafe<string, "present"> => `, while ${isProvablySafe(cell)}`;
export const noneIsSafe: Solver.NoneIsSafe<"present"> = "; no cell is safe";
export const noneIsSafer: Solver.NoneIsSafer<"present"> = `${noneIsSafe}, and none is safer`;
export const isBetterGuess = (cell: string, percent: number): Solver.IsBetterGuess<string, number, "present"> =>
  `${noneIsSafe}, but ${cell} is a better guess, at ${percent}%`;
export const isOpenAlready = (cell: string): Solver.IsOpenAlready<string> =>
  `${cell} is open already: name a hidden cell`;
export const nameHiddenCell = (last: string): Solver.NameHiddenCell<string> => `name a hidden cell, from a1 to ${last}`;
