// The game's view: joins the editor, the board and the controls to one session.
import { compiler } from "../compiler/client.js";
import type { Fault, Played } from "../compiler/game.js";
import { byId } from "../dom.js";
import { filesWith, underline } from "../editor/language.js";
import { colored, createEditor, createModel, edit, rangeOf } from "../editor/monaco.js";
import { notify } from "../notice.js";
import type { View } from "../view.js";
import { lastGame, linkTo, ownAddress, readLink, saveGame } from "./address.js";
import { Board } from "./board.js";
import { type Gesture, listenForGestures } from "./gestures.js";
import { showReading, showTrouble, speakChange } from "./panel.js";
import { Session, takesMoves } from "./session.js";
import { FIRST_GAME, gameFile, listenToSetup, showSetup } from "./setup.js";

/** From this many columns on, the board gets more of the page than the code. */
const WIDE = 20;

const model = createModel("/game.ts", "");
const editor = createEditor(byId("game-editor"), "The game file, game.ts");
const lastMove = editor.createDecorationsCollection();
const board = new Board(byId("board"));
let drawn: readonly string[] = [];
/** The text that the session's last answer was about. */
let answeredText = "";
let visit = 0;

const session = new Session(model, {
  working: () => byId("game").setAttribute("aria-busy", "true"),
  answered(reading, signal) {
    answeredText = model.getValue();
    byId("game").ariaBusy = "false";
    draw(reading);
    showReading(reading);
    if ("board" in reading) showSetup(reading.setup);
    annotate(reading, signal).catch(({ message }: Error) => showTrouble(message));
  },
  wrote(range) {
    lastMove.set([{ range, options: { className: "last-move", stickiness: 1 } }]);
    editor.revealRange(range);
  },
});

function draw(reading: Played | Fault): void {
  for (const cell of board.grid.querySelectorAll<HTMLElement>("[data-pending]")) {
    if (!session.isWaiting(cell.dataset.pending)) delete cell.dataset.pending;
  }
  board.grid.ariaDisabled = String(!takesMoves(reading));
  // Half-typed text has no board. The last one stays, dimmed, so that the page does not jump at every key.
  const outdated = "fault" in reading || reading.board.status === "invalid";
  board.grid.classList.toggle("outdated", outdated);
  board.grid.inert = outdated;
  if (outdated) return;
  const { rows, status, minesLeft } = reading.board;
  board.grid.dataset.status = status;
  board.grid.classList.toggle("wide", (rows[0]?.length ?? 0) >= WIDE);
  board.draw(rows, reading.hint?.cell);
  board.grid.querySelector("[data-hint]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  speakChange(drawn, rows, minesLeft);
  drawn = rows;
}

/** Underlines the errors, and prints the game's hover for those who have no pointer to hover with. */
async function annotate(reading: Played | Fault, signal: AbortSignal): Promise<void> {
  if ("fault" in reading) byId("printed-type").replaceChildren();
  // After a runaway, these questions would only run away again.
  if ("stopped" in reading) return;
  const files = filesWith(model);
  const errors = await compiler.ask("errors", { files, paths: [model.uri.path] }, signal);
  if (errors) underline(model, errors);
  if ("fault" in reading) return;
  const hover = await compiler.ask("hover", { files, path: model.uri.path, offset: reading.nameOffset }, signal);
  const markup = await colored(hover?.code ?? "");
  if (signal.aborted) return;
  byId("printed-type").innerHTML = markup;
  // The second line is the board's heading, and as wide as its rows.
  byId("printed-type").style.setProperty("--characters", String(hover?.code.split("\n")[1]?.length ?? 1));
}

/** The move that a gesture makes on a cell, if it makes one. */
function moveFor(gesture: Gesture, { dataset: { cell, symbol = "", pending } }: HTMLElement): string | undefined {
  if (/[1-8]/.test(symbol)) return gesture === "press" && !pending ? `+${cell}` : undefined;
  if (symbol === "0" || pending === cell) return undefined;
  if (gesture === "flag" || byId("flagging").ariaPressed === "true") return `!${cell}`;
  return symbol === "#" || pending ? cell : undefined;
}

listenForGestures(board, (gesture, cell) => {
  const move = moveFor(gesture, cell);
  if (!move || !takesMoves(session.reading)) return;
  cell.dataset.pending = move;
  void session.move(move);
});

/** A new game takes the old one's place, and leaves the rest of the file. It can be undone like any edit. */
listenToSetup((game) => {
  const { reading } = session;
  if (reading && "span" in reading && answeredText === model.getValue() && answeredText.includes("Minesweeper<")) {
    edit(model, rangeOf(model, reading.span.start, reading.span.end), game);
  } else edit(model, model.getFullModelRange(), gameFile(game));
});

model.onDidChangeContent(() => {
  lastMove.clear();
  byId<HTMLButtonElement>("undo").disabled = !model.canUndo();
  byId<HTMLButtonElement>("redo").disabled = !model.canRedo();
  void saveGame(model.getValue());
});
editor.setModel(model);
editor.onDidContentSizeChange(({ contentHeight }) => {
  byId("game-editor").style.setProperty("--content-height", `${contentHeight}px`);
});
compiler.onSlow((slow) => {
  byId("stop").hidden = !slow;
});

async function share(): Promise<void> {
  try {
    const link = await linkTo(model.getValue());
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    notify(
      copied ? "The link to this game is copied." : "This page's address is the link to this game: copy it from there.",
    );
  } catch (error) {
    notify((error as Error).message);
  }
}

const actions: Record<string, (button: HTMLElement) => unknown> = {
  undo: () => model.undo(),
  redo: () => model.redo(),
  hint: () => session.ask({ withHint: true }),
  stop: () => compiler.stop(),
  again: () => byId("new-game").click(),
  flagging: (button) => button.setAttribute("aria-pressed", String(button.ariaPressed !== "true")),
  share,
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", () => action(byId(id)));

byId("game").addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const command = event.ctrlKey || event.metaKey;
  const id = command ? { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key] : key === "h" && !event.altKey && "hint";
  if (!id) return;
  event.preventDefault();
  byId(id).click();
});

export const view: View = {
  async enter(address) {
    const thisVisit = ++visit;
    document.title = "typesweeper";
    const code = address.get("game");
    const linked = code === null ? undefined : await readLink(code);
    if (visit !== thisVisit) return;
    ownAddress(true);
    const text = linked ?? (model.getValue() || lastGame() || FIRST_GAME);
    if (text === model.getValue()) void Promise.all([session.ask(), saveGame(text)]);
    else if (model.getValue() === "") model.setValue(text);
    else edit(model, model.getFullModelRange(), text);
  },
  leave() {
    visit++;
    session.pause();
    ownAddress(false);
  },
};
