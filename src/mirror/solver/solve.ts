/** Playing on by logic, playing to the end, and rating a board. */
import type { Player } from "../../engine/analysis/solve.js";
import { areaOf, cellsOf, neighborhoods } from "../game/grid.js";
import { LIMITS } from "../game/limits.js";
import * as say from "../game/messages.js";
import { reveal } from "../game/play.js";
import { flood, outcome } from "../game/rules.js";
import { type Game, hasMines, stop } from "../game/state.js";
import { atFirstSight, deduce, isStuck, type Knowledge, learn, openBesideHidden } from "./deduce.js";
import { chooseGuess } from "./guess.js";
import { awaitsMines, isOver } from "./hint.js";
import { search } from "./search.js";
import { unsolvedOf } from "./walk.js";

/** How far a run of the solver has come. It needs no flood: a 0 is a clue like any other. */
interface Run {
  readonly known: Knowledge;
  /** The work that it may still do. */
  readonly budget: number;
  /** `"ended"` is won or lost, and `"stuck"` is that only a guess is left. */
  readonly stopped: "no" | "ended" | "stuck" | "gave up";
}

/** Plays as far as logic goes. */
function clear({ field, mines }: Game, from: Run): Run {
  const searchFee = field.grid.width + field.grid.height;
  let { known, budget } = from;
  for (;;) {
    while (!isStuck(known)) known = deduce(field, known, "open them");
    if (outcome(field, known.open) === "won") return { known, budget, stopped: "ended" };
    if (budget < searchFee) return { known, budget, stopped: "gave up" };
    const { safe, by, work } = search(unsolvedOf(field, known, mines));
    budget -= searchFee + work;
    if (safe.length === 0) return { known, budget, stopped: by === "gave up" ? by : "stuck" };
    known = learn(field.grid, known, [{ safe, mines: [] }]);
  }
}

/** Plays to the end. It looks under a hidden cell only after it has chosen to open it. */
function playOut(game: Game, from: Run): Run {
  const { field } = game;
  let now = clear(game, from);
  while (now.stopped === "stuck") {
    const choice = chooseGuess(unsolvedOf(field, now.known, game.mines), now.budget);
    if (!choice) return { ...now, stopped: "gave up" };
    const known = learn(field.grid, now.known, [{ safe: [choice.cell], mines: [] }]);
    const next: Run = { known, budget: now.budget - LIMITS.guessFee - choice.work, stopped: "no" };
    now = field.mines.has(choice.cell) ? { ...next, stopped: "ended" } : clear(game, next);
  }
  return now;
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

function playOn(game: Game, who: Player): Game {
  if (isOver(game) || game.problem) return game;
  if (!hasMines(game)) return stop(game, say.nothingToOpen(who));
  const { field } = game;
  if (areaOf(field.grid) - game.open.size > LIMITS.hiddenCells) return stop(game, say.tooManyHidden(who));

  const start = { known: atFirstSight(game.open, openBesideHidden(field.grid, game.open)), stopped: "no" } as const;
  const { known, stopped } =
    who === "Solve"
      ? clear(game, { ...start, budget: LIMITS.solveWork })
      : playOut(game, { ...start, budget: LIMITS.autoplayWork });

  const { open } = known;
  const played =
    open.size === game.open.size
      ? game
      : {
          ...withoutFlags(game, (cell) => open.has(cell)),
          open,
          status: outcome(field, open),
          moveCount: game.moveCount + 1,
        };
  return who === "Autoplay" && stopped === "gave up" ? stop(played, say.autoplayGaveUp) : played;
}

/** The game played as far as logic goes, which counts as one move. If the mines are not placed, it first reveals a1. */
export const solve = (game: Game): Game => playOn(started(game), "Solve");

/** The game played to its end, which counts as one move: by logic, and where logic is stuck, by `guess`. */
export const autoplay = (game: Game): Game => playOn(started(game), "Autoplay");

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
