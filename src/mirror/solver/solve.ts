/** Playing on by logic, playing to the end, and rating a board. */
import type { BuiltInPlayer } from "../../engine/analysis/solve.js";
import { areaOf, cellsOf, neighborhoods } from "../game/grid.js";
import { reveal } from "../game/play.js";
import { flood, outcome } from "../game/rules.js";
import { type Game, hasMines, stop } from "../game/state.js";
import { chooseBest, roughGuess } from "./best.js";
import { BUDGETS } from "./budgets.js";
import { atFirstSight, deduce, isStuck, type Knowledge, learn } from "./deduce.js";
import { chooseGuess } from "./guess.js";
import { awaitsMines, isOver } from "./hint.js";
import * as say from "./reasons.js";
import { search } from "./search.js";
import { type Sight, sightOf } from "./sight.js";
import { unsolvedOf } from "./walk.js";

/** How far a run of the solver has come. It needs no flood: a 0 is a clue like any other. */
interface Run {
  /** Its open cells are the very set `known.safe`, so a cell is open as soon as it is learnt. */
  readonly seen: Sight;
  readonly known: Knowledge;
  /** The work that it may still do. */
  budget: number;
}

/** `"ended"` is won or lost, and `"stuck"` is that only a guess is left. */
type Stopped = "ended" | "stuck" | "gave up";

function startRun(game: Game, budget: number): Run {
  const known = atFirstSight(sightOf(game));
  const fee = BUDGETS.cellFee * Math.max(areaOf(game.field.grid) - game.open.size - BUDGETS.freeCells, 0);
  return { seen: sightOf({ ...game, open: known.safe }), known, budget: Math.min(budget, BUDGETS.autoplayWork - fee) };
}

/** Plays as far as logic goes. */
function clear(run: Run): Stopped {
  const { seen, known } = run;
  const searchFee = seen.grid.width + seen.grid.height;
  for (;;) {
    while (!isStuck(known)) deduce(seen, known);
    if (seen.open.size + seen.total === areaOf(seen.grid)) return "ended";
    if (run.budget < searchFee) return "gave up";
    const { safe, by, work } = search(unsolvedOf(seen, known));
    run.budget -= searchFee + work;
    if (safe.length === 0) return by === "gave up" ? by : "stuck";
    learn(seen, known, [{ safe, mines: [] }]);
  }
}

/** Opens a cell that was not proved safe, and tells whether it was a mine. No other step looks under a hidden cell. */
function hitsMine({ field }: Game, { seen, known }: Run, cell: string): boolean {
  learn(seen, known, [{ safe: [cell], mines: [] }]);
  return field.mines.has(cell);
}

/** Plays to the end. */
function playOut(game: Game, run: Run): Stopped {
  for (;;) {
    const stopped = clear(run);
    if (stopped !== "stuck") return stopped;
    const choice = chooseGuess(unsolvedOf(run.seen, run.known), run.budget);
    if (!choice) return "gave up";
    run.budget -= BUDGETS.guessFee + choice.work;
    if (hitsMine(game, run, choice.cell)) return "ended";
  }
}

/** Plays to the end by the best move. Where a search or the odds are too much work, it guesses roughly and goes on. */
function playBest(game: Game, run: Run): Stopped {
  for (let spare: number = BUDGETS.roughCells; ; ) {
    const stopped = clear(run);
    if (stopped === "ended") return stopped;
    const puzzle = unsolvedOf(run.seen, run.known);
    const choice = stopped === "stuck" ? chooseBest(puzzle, run.budget) : undefined;
    if (choice) run.budget -= BUDGETS.guessFee + choice.work;
    else spare -= areaOf(puzzle.grid);
    if (spare < 0) return "gave up";
    if (hitsMine(game, run, choice?.cell ?? roughGuess(puzzle))) return "ended";
  }
}

const withoutFlags = (game: Game, isOff: (cell: string) => boolean): Game => ({
  ...game,
  flags: new Set([...game.flags].filter((cell) => !isOff(cell))),
});

/** If the mines are not placed yet, the game after a reveal of a1. */
const started = (game: Game): Game =>
  !awaitsMines(game) || game.problem
    ? game
    : reveal(
        withoutFlags(game, (cell) => cell === "a1"),
        "a1",
      );

const WORK = { Solve: BUDGETS.solveWork, Autoplay: BUDGETS.autoplayWork, Champion: BUDGETS.championWork };

function playOn(game: Game, who: BuiltInPlayer): Game {
  if (isOver(game) || game.problem) return game;
  if (!hasMines(game)) return stop(game, say.nothingToOpen(who));
  const { field } = game;

  const run = startRun(game, WORK[who]);
  const stopped = who === "Solve" ? clear(run) : who === "Autoplay" ? playOut(game, run) : playBest(game, run);
  const { open } = run.seen;
  const played =
    open.size === game.open.size
      ? game
      : {
          ...withoutFlags(game, (cell) => open.has(cell)),
          open,
          status: outcome(field, open),
          moveCount: game.moveCount + 1,
        };
  return who !== "Solve" && stopped === "gave up" ? stop(played, say.autoplayGaveUp) : played;
}

/** The game played as far as logic goes, which counts as one move. If the mines are not placed, it first reveals a1. */
export const solve = (game: Game): Game => playOn(started(game), "Solve");

/** The game played to its end, which counts as one move: by logic, and where logic is stuck, by `guess`. */
export const autoplay = (game: Game): Game => playOn(started(game), "Autoplay");

/** The same, by `bestMove`. Short of work it guesses more cheaply, so it finishes every level's game. */
export const champion = (game: Game): Game => playOn(started(game), "Champion");

/** The least number of reveals that clears the board, or `undefined` until the mines are placed. */
export function threeBV(game: Game): number | undefined {
  if (!hasMines(game)) return undefined;
  const { field } = game;
  const touched = neighborhoods(field.grid, field.mines);
  const cells = cellsOf(field.grid);

  let open: ReadonlySet<string> = new Set();
  let floods = 0;
  for (const cell of cells) {
    if (touched.has(cell) || open.has(cell)) continue;
    open = flood(field, [cell], open, new Set());
    floods++;
  }
  return floods + cells.length - open.size - field.mines.size;
}
