// The game's view: shows what the session learns, and opens the game that the address names.
import { isOver } from "../../../src/compiler/answers.js";
import { type Analysis, type Reading, takesMoves } from "../compiler/reading.js";
import { byId } from "../dom.js";
import { FIRST_GAME } from "../new-game.js";
import { notify } from "../notice.js";
import type { View } from "../view.js";
import { bookmarkedGame, isBookmarked, ownAddress, readLink, showInAddress } from "./address.js";
import { check, stopChecking } from "./code.js";
import { connectControls } from "./controls.js";
import { board, draw, releaseCells } from "./drawing.js";
import { history, model } from "./file.js";
import { open } from "./intents.js";
import { showReading } from "./panel.js";
import { adoptSingleGame, recentGames, resume, save, summarize } from "./saved.js";
import { type Intent, Session } from "./session.js";
import { showSetup } from "./setup.js";
import { copyResult } from "./share.js";
import { dailyOf, summaryOf } from "./summary.js";

let visit = 0;

const session: Session = new Session(model, {
  progressed: showProgress,
  read(reading) {
    show(reading);
    releaseWaiting();
    // Controls that have asked for another game are ahead of this one.
    if ("board" in reading && !waits("start")) showSetup(reading.setup);
    summarize(model.getValue(), summaryOf(reading));
    if (!byId("play").hidden) void check(reading);
  },
  analysed: show,
  failed: notify,
});

const waits = (kind: Intent["kind"]): boolean => session.queue.some((intent) => intent.kind === kind);
const releaseWaiting = (): void => releaseCells(session.queue.map(({ cell }) => cell));

/** Hides or disables a button. If it had the focus, the board takes that: a keyboard must not be left nowhere. */
function setButton(id: string, state: { hidden: boolean } | { disabled: boolean }): void {
  if (byId(id) === document.activeElement && Object.values(state).includes(true)) board.focus();
  Object.assign(byId(id), state);
}

function show(reading: Reading, analysis?: Analysis): void {
  draw(reading, analysis);
  showReading(reading, analysis, session.wanted.hint);
  const finished = "board" in reading && isOver(reading.board) && !reading.board.problem ? reading : undefined;
  const score = finished && dailyOf(finished) ? analysis?.score : undefined;
  setButton("again", { hidden: !finished });
  setButton("result", { hidden: !score });
  byId("result").onclick = () => finished && score && copyResult(finished, score);
}

/** A control is off only when it is sure to do nothing, and while inputs wait that is not known. */
function showProgress(): void {
  const { reading, queue, busy } = session;
  const isUnsettled = !reading || queue.length > 0;
  const hasMoves = reading !== undefined && "board" in reading && reading.moves.length > 0;
  const isOn = isUnsettled || takesMoves(reading);
  byId("game").ariaBusy = String(busy);
  board.grid.ariaDisabled = String(!isOn);
  setButton("hint", { disabled: !isOn });
  setButton("undo", { disabled: !(isUnsettled || hasMoves || model.canUndo()) });
  setButton("redo", { disabled: !(waits("undo") || history.canRedo()) });
  if (!busy) releaseWaiting();
}

connectControls(session);
adoptSingleGame();

/** The text that an address stands for, if it stands for one. */
async function textAt(address: URLSearchParams): Promise<string | undefined> {
  const code = address.get("game");
  return bookmarkedGame()?.text ?? (code === null ? undefined : await readLink(code));
}

export const view: View = {
  async enter(address) {
    const thisVisit = ++visit;
    document.title = "typesweeper";
    const named = await textAt(address);
    if (visit !== thisVisit) return;

    const [latest] = recentGames();
    const shown = model.getValue();
    const text = named ?? (shown.trim() ? shown : (latest?.text ?? FIRST_GAME));
    // Where storage has lost one's own game, or never took it, the link has just brought it back.
    if (named !== undefined && isBookmarked() && !resume(named)) save(named);
    ownAddress(true);
    if (text !== shown) session.add(open(text));
    else {
      void showInAddress(text, resume(text));
      if (session.reading) void check(session.reading);
    }
    if (named !== undefined && latest && latest.text !== named && !latest.untouched) {
      const accept = () => session.add(open(latest.text, { asLatest: true }));
      notify("The game that you played last is kept, under Recent.", { label: "Back to it", accept });
    }
  },
  leave() {
    visit++;
    stopChecking();
    ownAddress(false);
    for (const id of ["recent", "paste"]) byId<HTMLDialogElement>(id).close();
  },
};
