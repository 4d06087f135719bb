// What the player can ask for besides a move. Each is worked out only when its turn in the session's queue comes.
import type { DailyGame } from "../../../src/formats/daily.js";
import { gameCompiler } from "../compiler/client.js";
import { edit } from "../editor/monaco.js";
import { gameFile, type NewGame } from "../new-game.js";
import { notify, withdraw } from "../notice.js";
import type { Entry } from "../saved/entries.js";
import type { Version } from "../saved/shelf.js";
import { allowScroll } from "./drawing.js";
import { history, model, shelf } from "./file.js";
import type { Intent, Session } from "./session.js";
import { dailyTitle } from "./summary.js";

export const hint = (session: Session): Intent => ({
  kind: "hint",
  plan: () => () => {
    allowScroll(true);
    session.want("hint");
  },
});

export const undo = (session: Session): Intent => ({
  kind: "undo",
  async plan(_, signal) {
    if (model.canUndo()) return () => void model.undo();
    const removal = await gameCompiler.ask("takeBackMove", { text: model.getValue(), name: session.name }, signal);
    if (removal) return () => history.takeBack(removal);
    return () => notify("There is no move to take back here. Moves that are written elsewhere must be edited there.");
  },
});

export const redo: Intent = { kind: "redo", plan: () => () => history.redo() };

/** Undo then takes back that game's moves, and the one before it is among the recent games. */
function showFile(text: string): void {
  withdraw("check");
  model.setValue(text);
}

/** Shows another file, and saves nothing. */
export const open = (version: Version): Intent => ({
  kind: "start",
  plan: () => () => {
    shelf.show(version);
    showFile(version.text);
  },
});

function goBackTo(entry: Entry): void {
  const version = shelf.follow(entry) ?? entry;
  notify();
  shelf.resume(version);
  showFile(version.text);
}

/** Goes on with a saved game, as it is by now. */
export const resume = (entry: Entry): Intent => ({ kind: "start", plan: () => () => goBackTo(entry) });

/** Puts a new game's text in the file's place, as an edit that can be undone. */
function begin(text: string, { untouched, notice }: { untouched: boolean; notice: string | undefined }): void {
  shelf.begin(text, { untouched });
  if (text !== model.getValue()) edit(model, model.getFullModelRange(), text);
  notify(notice);
}

export const replace = (text: string, notice?: string): Intent => ({
  kind: "start",
  plan: () => () => begin(text, { untouched: false, notice }),
});

/** A new game takes the old one's place, and leaves the rest of the file. */
export const start = (game: NewGame, session: Session, notice?: string): Intent => ({
  kind: "start",
  async plan(_, signal) {
    const before = model.getValue();
    const ownFile = gameFile(game);
    const answer = before.trim()
      ? await gameCompiler.ask("replaceGame", { text: before, name: session.name, game }, signal)
      : { text: ownFile };
    if (!answer) return undefined;
    if ("fault" in answer) {
      const offer = { label: "Start a new file", accept: () => session.add(replace(ownFile)) };
      return () => notify(`${answer.fault} A new file would leave this one under Recent.`, offer);
    }
    return () => begin(answer.text, { untouched: true, notice });
  },
});

/** Goes back to this Daily if the player has begun it, and otherwise starts it. */
export const startDaily = (daily: DailyGame, session: Session): Intent => ({
  kind: "start",
  plan(reading, signal) {
    const title = dailyTitle(daily);
    const begun = shelf.list().find((each) => each.summary?.title === title && !each.untouched && !each.borrowed);
    if (!begun) return start(daily, session).plan(reading, signal);
    return () => {
      if (begun.id !== shelf.entry?.id) goBackTo(begun);
      const accept = () => session.add(start(daily, session));
      notify(`${title}, as you left it.`, { label: "Start it again", accept });
    };
  },
});
