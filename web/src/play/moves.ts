// What a gesture or a sweep adds to the file. It is worked out only when its turn in the session's queue comes.
import { addMoves } from "../../../src/compiler/moves.js";
import { coordinates } from "../../../src/mirror/internal.js";
import { type Played, type Reading, takesMoves } from "../compiler/reading.js";
import { edit, rangeOf } from "../editor/monaco.js";
import { notify } from "../notice.js";
import { sizeOf } from "./board.js";
import { markLastMove } from "./code.js";
import { model } from "./file.js";
import type { Gesture } from "./gestures.js";
import type { Action, Intent, Session } from "./session.js";
import { isAnalysisOnly } from "./summary.js";

/** A gesture, with what the player had in front of them. */
export interface Aim {
  readonly gesture: Gesture;
  readonly cell: string;
  readonly boardSize: string;
  readonly flagMode: boolean;
  readonly wasOpen: boolean;
  readonly wasHinted: boolean;
}

/** The moves that a gesture makes on a cell that now shows `symbol`. */
function movesFor({ gesture, cell, flagMode, wasOpen, wasHinted }: Aim, symbol: string): string[] {
  // Only a number that the player saw is chorded: not one that a double click, or an earlier click, has just opened.
  if (/\d/.test(symbol)) return wasOpen && symbol !== "0" && ["press", "chord"].includes(gesture) ? [`+${cell}`] : [];
  if (gesture === "chord") return [];
  if (gesture === "flag" || (flagMode && !wasHinted)) return [`!${cell}`];
  if (symbol === "#") return [cell];
  // A flag keeps a cell shut, but a hint does not trust flags.
  return wasHinted ? [`!${cell}`, cell] : [];
}

/** Why a text takes no moves, unless that is just the end of the game. */
function obstacleIn(reading: Reading | undefined): string | undefined {
  if (!reading || "fault" in reading) return reading?.fault;
  const { name, isComputed } = reading.source.game;
  return reading.board.problem ?? (isComputed ? `${name} is computed, so it has no place for a move.` : undefined);
}

function write(played: Played, moves: readonly string[], session: Session): Action | undefined {
  if (moves.length === 0) return undefined;
  const added = addMoves(played.source, moves);
  return () => {
    const keepsHint = session.wanted.hint && moves.every((each) => each.startsWith("!"));
    edit(model, rangeOf(model, added.start, added.end), added.text);
    markLastMove(added);
    if (keepsHint) session.want("hint");
  };
}

export const sweep = (session: Session): Intent => ({
  kind: "sweep",
  madeAt: performance.now(),
  plan: (reading) => (takesMoves(reading) ? write(reading, ["*"], session) : undefined),
});

export const move = (aim: Aim, session: Session): Intent => ({
  kind: "move",
  cell: aim.cell,
  madeAt: performance.now(),
  plan(reading) {
    const refuse = (reason: string) => () => notify(`Your move on ${aim.cell} was not played. ${reason}`);
    const obstacle = obstacleIn(reading);
    if (obstacle) return refuse(obstacle);
    if (!takesMoves(reading)) return undefined;

    const { rows, status } = reading.board;
    const [x, y] = coordinates(aim.cell);
    const symbol = rows[y]?.[x];
    // A click can end the typing of a size. It then opens the new board, where that has the cell.
    if (!symbol || (sizeOf(rows) !== aim.boardSize && status !== "ready")) return refuse("The board has changed.");
    if (!isAnalysisOnly(reading)) return write(reading, movesFor(aim, symbol), session);

    const [first] = movesFor({ ...aim, flagMode: true }, symbol);
    if (first === aim.cell) return refuse("Nobody knows its number here: open it in your game, and paste again.");
    return write(reading, first?.startsWith("!") ? [first] : [], session);
  },
});
