import { Failure } from "../compiler/failure.js";
import { newGame, play, problem, status } from "../mirror/index.js";
import type { FixedSetup } from "./game-text.js";
import { countMines, type Reading } from "./importer.js";

/** The two arguments of a `Minesweeper`. */
export interface ImportedGame {
  readonly setup: FixedSetup;
  readonly moves: readonly string[];
  /** What was read, on one line: the format, the size, the mines, the moves and the outcome. */
  readonly summary: string;
}

export function verify(format: string, { layout, moves, ifUnfinished }: Reading): ImportedGame {
  let game = newGame({ layout });
  let played = 0;
  const isOn = (): boolean => ["ready", "playing"].includes(status(game)) && !problem(game);
  for (; played < moves.length && isOn(); played++) game = play(game, moves[played] ?? "");
  const fault = problem(game) ?? (isOn() ? ifUnfinished : undefined);
  if (fault) throw new Failure(fault);
  const size = `${layout[0]?.length}×${layout.length}`;
  const summary = `${format}: ${size}, ${countMines(layout)} mines, ${played} moves, ${status(game)}`;
  return { setup: { layout }, moves: moves.slice(0, played), summary };
}
