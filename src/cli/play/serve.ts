import { adviceOn, type GameReader, type Reading } from "../../compiler/index.js";
import { lastCellIn } from "../../formats/cells.js";
import type { Command } from "./requests.js";
import type { Session } from "./session.js";

/** What came of a request: something to say, and a move or a cell to look at. */
export interface Reply {
  readonly text?: string | undefined;
  readonly isFault?: boolean;
  readonly cell?: string | undefined;
}

export const refused = (text: string): Reply => ({ text, isFault: true });

export function hintOn(reader: GameReader, reading: Reading): Reply {
  const { cell, text } = adviceOn(reader, reading);
  const at = lastCellIn(cell ?? "");
  const isFlagged = at && reading.board.rows[at.y]?.[at.x] === "F";
  return { cell, text: `hint: ${text}${isFlagged ? ". Take its flag off first" : ""}` };
}

/** The commands that mean the same on the screen and in a pipe. */
export const COMMANDS: Record<Exclude<Command, "odds" | "quit">, (session: Session) => Reply> = {
  hint: (session) => session.ask(hintOn),
  undo(session) {
    const move = session.undo();
    if (move) return { text: `Took back ${move}.`, cell: move };
    const isElsewhere = session.turn.script.moves.length > 0;
    return refused(`there is no move to undo${isElsewhere ? " here: the last one is written in another type" : ""}`);
  },
  redo(session) {
    const move = session.nextRedo();
    if (!move) return refused("there is no move to redo");
    const { refusal } = session.play([move]);
    return refusal ? refused(refusal) : { cell: move };
  },
  restart(session) {
    const count = session.restart();
    if (count === 0) return refused("there is nothing to restart: no move after the first reveal is written here");
    return {
      text: `The same board again. A comment in the file keeps the ${count === 1 ? "move" : `${count} moves`}.`,
    };
  },
};
