// The buttons, keys and gestures. Each only adds an intent to the session's queue.
import { compiler, gameCompiler } from "../compiler/client.js";
import { byId } from "../dom.js";
import { hoverTexts } from "../editor/language.js";
import { monaco } from "../editor/monaco.js";
import { unrank } from "./clock.js";
import { editor } from "./code.js";
import { allowScroll, board } from "./drawing.js";
import { model } from "./file.js";
import { listenForGestures } from "./gestures.js";
import { hint, redo, replace, resume, start, startDaily, undo } from "./intents.js";
import { move, sweep } from "./moves.js";
import { markNeighbors } from "./neighbors.js";
import { listenToPaste } from "./paste.js";
import { showRecent } from "./recent.js";
import { showRecords } from "./records.js";
import type { Session } from "./session.js";
import { listenToSetup } from "./setup.js";
import { copyLink, copyPlaygroundLink, saveStandalone } from "./share.js";

export const isPressed = (id: string): boolean => byId(id).ariaPressed === "true";

function toggle(id: string): boolean {
  byId(id).ariaPressed = String(!isPressed(id));
  return isPressed(id);
}

export function connectControls(session: Session): void {
  listenForGestures(board, (gesture, target) => {
    const { cell = "", hint } = target.dataset;
    target.toggleAttribute("data-pending", true);
    const aim = {
      gesture,
      cell,
      boardSize: board.size,
      flagMode: isPressed("flagging"),
      wasOpen: target.classList.contains("open"),
      wasHinted: hint !== undefined,
    };
    allowScroll(false);
    session.add(move(aim, session));
  });
  listenToSetup({
    game: (game, notice) => session.add(start(game, session, notice)),
    daily: (daily) => session.add(startDaily(daily, session)),
  });
  listenToPaste((text, notice) => session.add(replace(text, notice)));
  const games = byId<HTMLSelectElement>("games");
  games.addEventListener("change", () => {
    unrank("other");
    session.pick(games.value);
  });
  markNeighbors(board);
  connectButtons(session);
  connectStop();
  connectKeys();
  connectEditor(session);
}

function connectButtons(session: Session): void {
  const actions: Record<string, () => unknown> = {
    undo: () => session.add(undo(session)),
    redo: () => session.add(redo),
    hint: () => session.add(hint(session)),
    sweep: () => session.add(sweep(session)),
    odds: () => session.want("odds", toggle("odds")),
    flagging: () => toggle("flagging"),
    again: () => byId("new-game").click(),
    clock: showRecords,
    share: () => copyLink(model.getValue()),
    "export-open": () => byId<HTMLDialogElement>("export").showModal(),
    "export-link": () => copyPlaygroundLink(model.getValue()),
    "export-file": () => saveStandalone(model.getValue()),
    "recent-open": () => showRecent((entry) => session.add(resume(entry))),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}

/** One button stops whichever of the two compilers is taking long. */
function connectStop(): void {
  const slow = new Set<typeof compiler>();
  for (const each of [gameCompiler, compiler]) {
    each.onSlow((isSlow) => {
      if (isSlow) slow.add(each);
      else slow.delete(each);
      byId("stop").hidden = slow.size === 0;
    });
  }
  byId("stop").addEventListener("click", () => {
    for (const each of slow) each.stop();
  });
}

function buttonFor({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string | undefined {
  if (altKey) return undefined;
  const buttons: Record<string, string> =
    ctrlKey || metaKey
      ? { z: shiftKey ? "redo" : "undo", y: "redo" }
      : { h: "hint", o: "odds", s: "sweep", "*": "sweep" };
  return buttons[key.toLowerCase()];
}

function connectKeys(): void {
  document.addEventListener("keydown", (event) => {
    const isTyping = (event.target as Element).closest("input, select, dialog, .editor") !== null;
    const id = byId("play").hidden || isTyping ? undefined : buttonFor(event);
    if (!id) return;
    event.preventDefault();
    byId(id).click();
  });
}

function connectEditor(session: Session): void {
  const { KeyCode, KeyMod } = monaco;
  // The editor's own undo would overtake the clicks that wait.
  const keybindings = {
    undo: [KeyMod.CtrlCmd | KeyCode.KeyZ],
    redo: [KeyMod.CtrlCmd | KeyMod.Shift | KeyCode.KeyZ, KeyMod.CtrlCmd | KeyCode.KeyY],
  };
  for (const [id, keys] of Object.entries(keybindings)) {
    const run = () => byId(id).click();
    editor.addAction({ id: `game.${id}`, label: id, keybindings: keys, keybindingContext: "editorTextFocus", run });
  }
  editor.onDidChangeCursorPosition(({ position }) => session.caretAt(model.getOffsetAt(position)));
  hoverTexts.set(model, () => session.playedText());
  // Looking at another window does not finish a move.
  editor.onDidBlurEditorText(() => document.hasFocus() && session.caretAt(undefined));
}
