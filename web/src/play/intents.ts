// Everything that the player can ask for. Each is worked out only when its turn in the session's queue comes.
import { addMoves } from "../../../src/compiler/moves.js";
import { coordinates } from "../../../src/mirror/internal.js";
import { gameCompiler } from "../compiler/client.js";
import { type Reading, takesMoves } from "../compiler/reading.js";
import { edit, rangeOf } from "../editor/monaco.js";
import { gameFile, type NewGame } from "../new-game.js";
import { notify } from "../notice.js";
import { sizeOf } from "./board.js";
import { markLastMove } from "./code.js";
import { history, model } from "./file.js";
import type { Gesture } from "./gestures.js";
import { recentGames, save } from "./saved.js";
import type { Intent, Session } from "./session.js";
import { isAnalysisOnly } from "./summary.js";

/** A gesture, with what the player had in front of them. */
export interface Aim {
  readonly gesture: Gesture;
  readonly cell: string;
  readonly boardSize: string;
  readonly flagMode: boolean;
  readonly wasHinted: boolean;
}

/** The moves that a gesture makes on a cell that shows `symbol`. */
function movesFor({ gesture, cell, flagMode, wasHinted }: Aim, symbol: string): string[] {
  if (/\d/.test(symbol)) return gesture === "press" && symbol !== "0" ? [`+${cell}`] : [];
  if (gesture === "flag" || flagMode) return [`!${cell}`];
  if (symbol === "#") return [cell];
  // A flag keeps a cell shut, but a hint does not trust flags.
  return wasHinted ? [`!${cell}`, cell] : [];
}

/** Why a text takes no moves, unless that is just the end of the game. */
const obstacleIn = (reading: Reading | undefined) =>
  reading && ("fault" in reading ? reading.fault : reading.board.problem);

export const move = (aim: Aim, session: Session): Intent => ({
  kind: "move",
  cell: aim.cell,
  plan(reading) {
    const obstacle = obstacleIn(reading);
    if (obstacle) return () => notify(`Your move on ${aim.cell} was not played. ${obstacle}`);
    if (!takesMoves(reading) || sizeOf(reading.board.rows) !== aim.boardSize) return undefined;

    const [x, y] = coordinates(aim.cell);
    const gesture = isAnalysisOnly(reading) ? "flag" : aim.gesture;
    const moves = movesFor({ ...aim, gesture }, reading.board.rows[y]?.[x] ?? "");
    if (moves.length === 0) return undefined;
    const added = addMoves(reading.source, moves);
    return () => {
      const keepsHint = session.wanted.hint && moves.every((each) => each.startsWith("!"));
      edit(model, rangeOf(model, added.start, added.end), added.text);
      markLastMove(added);
      if (keepsHint) session.want("hint");
    };
  },
});

export const hint = (session: Session): Intent => ({ kind: "hint", plan: () => () => session.want("hint") });

export const undo: Intent = {
  kind: "undo",
  async plan(_, signal) {
    if (model.canUndo()) return () => void model.undo();
    const removal = await gameCompiler.ask("takeBackMove", { text: model.getValue() }, signal);
    if (removal) return () => history.takeBack(removal);
    return () => notify("There is no move to take back here. Moves that are written elsewhere must be edited there.");
  },
};

export const redo: Intent = { kind: "redo", plan: () => () => history.redo() };

/** Shows another file. Undo then takes back that game's moves, and the one before it is among the recent games. */
export const open = (text: string, { asLatest = false } = {}): Intent => ({
  kind: "start",
  plan: () => () => {
    if (asLatest) save(text, { isNew: true });
    model.setValue(text);
  },
});

/** Puts a new text in the file's place, as an edit that can be undone. */
export const replace = (text: string): Intent => ({
  kind: "start",
  plan: () => () => edit(model, model.getFullModelRange(), text),
});

/** A new game takes the old one's place, and leaves the rest of the file. It can be undone like any edit. */
export const start = (game: NewGame, session: Session): Intent => ({
  kind: "start",
  async plan(_, signal) {
    const before = model.getValue();
    const ownFile = gameFile(game);
    const answer = before.trim()
      ? await gameCompiler.ask("replaceGame", { text: before, game }, signal)
      : { text: ownFile };
    if (!answer) return undefined;
    if ("fault" in answer) {
      const offer = { label: "Start a new file", accept: () => session.add(replace(ownFile)) };
      return () => notify(`${answer.fault} A new file would leave this one under Recent.`, offer);
    }
    return () => {
      notify();
      save(answer.text, { isNew: true });
      if (answer.text !== before) edit(model, model.getFullModelRange(), answer.text);
    };
  },
});

/** Goes back to the game with this title if it has been begun, and otherwise starts it. */
export const startOrResume = (game: NewGame, title: string, session: Session): Intent => ({
  kind: "start",
  async plan(reading, signal) {
    const begun = recentGames().find(({ summary, untouched }) => summary?.title === title && !untouched);
    if (!begun) return start(game, session).plan(reading, signal);
    const show = await open(begun.text, { asLatest: true }).plan(reading, signal);
    return () => {
      if (begun.text !== model.getValue()) show?.();
      notify(`${title}, as you left it.`, { label: "Start it again", accept: () => session.add(start(game, session)) });
    };
  },
});
