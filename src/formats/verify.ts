// Plays what a reader found, and holds the result against all else that the file says.
import { Failure } from "../failure.js";
import { type Game, newGame, play, problem, rows, status, threeBV } from "../mirror/internal.js";
import { cellName } from "./cells.js";
import type { FixedSetup } from "./game-text.js";
import { counted, type ImportOptions, type Reading } from "./importer.js";
import { countCells, widthOf } from "./rows.js";

/** The two arguments of a `Minesweeper`. */
export interface ImportedGame {
  readonly setup: FixedSetup;
  readonly moves: readonly string[];
  /** What was read, on one line: the format, the size, the mines, the moves and the outcome. */
  readonly summary: string;
}

const OUTCOMES: Record<string, string> = { ready: "not started", playing: "unfinished", won: "won", lost: "lost" };

function checkOutcome(game: Game, { outcome }: Reading): void {
  const reached = status(game);
  const isOver = reached === "won" || reached === "lost";
  if (!outcome || outcome.status === reached || (outcome.status === "over" && isOver)) return;
  const fault = isOver ? "is damaged" : "is cut off";
  throw new Failure(
    `the replay ${fault}, or has other rules: ${outcome.evidence}, but its moves leave the game ${OUTCOMES[reached]}`,
  );
}

function checkShown(game: Game, { shown = [] }: Reading): void {
  const board = rows(game);
  const odd = shown.find(({ x, y, number }) => board[y]?.[x] !== String(number));
  if (!odd) return;
  throw new Failure(
    `the replay is damaged, or has other rules: it shows ${odd.number} at ${cellName(odd)}, but its mines and moves do not`,
  );
}

function checkThreeBV(game: Game, reading: Reading): void {
  // Some programs write 0 for a game that was lost.
  if (!reading.threeBV || reading.threeBV === threeBV(game)) return;
  throw new Failure(
    `the replay is damaged: it says that its 3BV is ${reading.threeBV}, and its board's is ${threeBV(game)}`,
  );
}

/** The game at its end, and the moves that changed it. */
function playThrough({ setup, moves = [] }: Reading): { game: Game; effective: string[] } {
  let game = newGame(setup);
  const effective = moves.filter((move) => {
    const { open, flags } = game;
    game = play(game, move);
    return game.open.size !== open.size || game.flags.size !== flags.size;
  });
  return { game, effective };
}

export function verify(format: string, reading: Reading, { mines: total, trim }: ImportOptions): ImportedGame {
  const { setup, moves: recorded = [], notes = [] } = reading;
  const mines = setup.layout ? countCells(setup.layout, "*") : setup.mines;
  if ((reading.mines ?? mines) !== mines) {
    throw new Failure(
      `the file is damaged: it says ${counted(reading.mines ?? 0, "mine")}, and its board holds ${mines}`,
    );
  }
  if ((total ?? mines) !== mines) throw new Failure(`the board has ${counted(mines, "mine")}, not ${total}`);

  const { game, effective } = playThrough(reading);
  const fault = problem(game);
  if (fault) throw new Failure(fault);
  checkThreeBV(game, reading);
  checkOutcome(game, reading);
  checkShown(game, reading);

  const moves = trim ? effective : recorded;
  const idle = recorded.length - moves.length;
  const trimmed = idle > 0 ? [`${counted(idle, "move")} that did nothing left out`] : [];
  const board = setup.layout ?? setup.position;
  const facts = [`${widthOf(board)}×${board.length}`, counted(mines, "mine"), counted(moves.length, "move")];
  const outcome = setup.layout ? OUTCOMES[status(game)] : "a position to analyse";
  return { setup, moves, summary: [`${format}: ${[...facts, outcome].join(", ")}`, ...notes, ...trimmed].join("; ") };
}
