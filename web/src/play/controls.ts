// The buttons, keys and gestures. Each only adds an intent to the session's queue.
import { dailyGame } from "../../../src/formats/daily.js";
import { compiler, gameCompiler } from "../compiler/client.js";
import { byId } from "../dom.js";
import { monaco } from "../editor/monaco.js";
import { editor } from "./code.js";
import { board } from "./drawing.js";
import { model } from "./file.js";
import { listenForGestures } from "./gestures.js";
import { hint, move, open, redo, replace, start, startOrResume, undo } from "./intents.js";
import { listenToPaste } from "./paste.js";
import { showRecent } from "./recent.js";
import type { Session } from "./session.js";
import { chosenLevel, listenToSetup } from "./setup.js";
import { copyLink } from "./share.js";
import { dailyTitle } from "./summary.js";

const isPressed = (id: string): boolean => byId(id).ariaPressed === "true";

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
      wasHinted: hint !== undefined,
    };
    session.add(move(aim, session));
  });
  listenToSetup((game) => session.add(start(game, session)));
  listenToPaste((text) => session.add(replace(text)));
  connectButtons(session);
  connectStop();
  connectKeys();
  connectEditor(session);
}

function connectButtons(session: Session): void {
  const actions: Record<string, () => unknown> = {
    undo: () => session.add(undo),
    redo: () => session.add(redo),
    hint: () => session.add(hint(session)),
    odds: () => session.want("odds", toggle("odds")),
    flagging: () => toggle("flagging"),
    again: () => byId("new-game").click(),
    daily() {
      const daily = dailyGame(chosenLevel(), new Date());
      session.add(startOrResume(daily, dailyTitle(daily), session));
    },
    share: () => copyLink(model.getValue()),
    "recent-open": () => showRecent(model.getValue(), (text) => session.add(open(text, { asLatest: true }))),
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
    ctrlKey || metaKey ? { z: shiftKey ? "redo" : "undo", y: "redo" } : { h: "hint", o: "odds" };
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
  // Looking at another window does not finish a move.
  editor.onDidBlurEditorText(() => document.hasFocus() && session.caretAt(undefined));
}
