// The game's view: shows what the session learns, and opens the game that the address names.
import { isOver } from "../../../src/compiler/answers.js";
import { type Analysis, isPartial, isUnderWay, type Reading, takesMoves } from "../compiler/reading.js";
import { byId } from "../dom.js";
import { FIRST_GAME } from "../new-game.js";
import { notify, withdraw } from "../notice.js";
import type { Version } from "../saved/shelf.js";
import type { View } from "../view.js";
import { bookmarkInAddress, ownAddress, readLink, showInAddress } from "./address.js";
import { clockSeesBoard, clockSeesChange, describeTime, unrank } from "./clock.js";
import { check, stopChecking } from "./code.js";
import { connectControls, isPressed } from "./controls.js";
import { allowScroll, board, draw, releaseCells } from "./drawing.js";
import { history, model, shelf } from "./file.js";
import { open, resume } from "./intents.js";
import { showReading } from "./panel.js";
import { LookBack } from "./review.js";
import { type Intent, Session } from "./session.js";
import { showSetup } from "./setup.js";
import { copyResult } from "./share.js";
import { dailyOf, summaryOf } from "./summary.js";

let visit = 0;
/** What the page shows of the text as it is. */
let shown: { readonly reading: Reading; readonly analysis: Analysis | undefined } | undefined;
/** While a review is open, the board and the message are its own. */
let lookBack: LookBack | undefined;

const session: Session = new Session(model, {
  progressed: showProgress,
  changed(intent) {
    endReview();
    allowScroll(intent?.kind !== "move" && intent?.kind !== "sweep");
    clockSeesChange(intent);
  },
  read(reading) {
    endReview();
    if (!isPartial(reading) && session.name === undefined) shelf.note({ summary: summaryOf(reading) });
    if ("board" in reading) clockSeesBoard(reading);
    show(reading);
    releaseWaiting();
    // Controls that have asked for another game are ahead of this one.
    if ("board" in reading && !reading.source.game.isComputed && !waits("start")) showSetup(reading);
    if (!byId("play").hidden) void check(reading);
  },
  analysed(reading, analysis) {
    if (analysis.advice || analysis.odds) unrank(analysis.advice ? "hint" : "odds");
    show(reading, analysis);
  },
  failed: notify,
});

const waits = (kind: Intent["kind"]): boolean => session.queue.some((intent) => intent.kind === kind);
const releaseWaiting = (): void => releaseCells(session.queue.map(({ cell }) => cell));

/** Hides or disables a button. If it had the focus, the board takes that: a keyboard must not be left nowhere. */
function setButton(id: string, state: { hidden: boolean } | { disabled: boolean }): void {
  if (byId(id) === document.activeElement && Object.values(state).includes(true)) board.focus();
  Object.assign(byId(id), state);
}

function showPanel(): void {
  const situation = { wantsHint: session.wanted.hint, flagMode: isPressed("flagging"), time: describeTime() };
  if (shown && !lookBack) showReading(shown.reading, shown.analysis, situation);
}

function show(reading: Reading, analysis?: Analysis): void {
  shown = { reading, analysis };
  if (!lookBack) draw(reading, analysis);
  showPanel();
  const finished = "board" in reading && isOver(reading.board) && !reading.board.problem ? reading : undefined;
  const score = finished && dailyOf(finished) ? analysis?.score : undefined;
  setButton("review-open", { hidden: !finished?.moves.length });
  setButton("again", { hidden: !finished });
  setButton("result", { hidden: !score });
  byId("result").onclick = () => finished && score && copyResult(finished, score);
}

function endReview(): void {
  lookBack?.close();
  lookBack = undefined;
  byId("review-open").ariaPressed = "false";
}

function toggleReview(): void {
  const { reading } = session;
  if (!reading || "fault" in reading) return;
  if (lookBack) {
    endReview();
    show(reading, shown?.analysis);
  } else {
    lookBack = new LookBack(reading);
    byId("review-open").ariaPressed = "true";
  }
  showProgress();
}

/** A control is off only when it is sure to do nothing, and while inputs wait that is not known. */
function showProgress(): void {
  const { reading, queue, busy } = session;
  const isUnsettled = !reading || queue.length > 0;
  const hasMoves = reading !== undefined && "board" in reading && reading.moves.length > 0;
  const isOn = isUnsettled || takesMoves(reading);
  byId("game").ariaBusy = String(busy);
  board.grid.ariaDisabled = String(!isOn);
  setButton("hint", { disabled: !(isUnsettled || isUnderWay(reading)) });
  setButton("sweep", { disabled: !isOn });
  // In a review these would be taken for steps, and they change the file.
  setButton("undo", { disabled: Boolean(lookBack) || !(isUnsettled || hasMoves || model.canUndo()) });
  setButton("redo", { disabled: Boolean(lookBack) || !(waits("undo") || history.canRedo()) });
  if (!busy) releaseWaiting();
}

connectControls(session);
byId("flagging").addEventListener("click", showPanel);
byId("review-open").addEventListener("click", toggleReview);

/** The game that an address stands for, if it stands for one. */
async function gameAt(address: URLSearchParams): Promise<Version | undefined> {
  const [bookmark, code] = [bookmarkInAddress(), address.get("game")];
  return shelf.locate(bookmark, code === null ? undefined : await readLink(code));
}

export const view: View = {
  async enter(address) {
    const thisVisit = ++visit;
    document.title = "typesweeper";
    const named = await gameAt(address);
    if (visit !== thisVisit) return;

    const [latest] = shelf.list();
    const text = model.getValue();
    ownAddress(true);
    if (text.trim() && (!named || named.text === text)) {
      void showInAddress(text, shelf.bookmark);
      if (session.reading) void check(session.reading);
    } else session.add(open(named ?? latest ?? { text: FIRST_GAME }));

    if (named && latest && latest.text !== named.text && !latest.untouched) {
      const accept = () => session.add(resume(latest));
      notify("The game that you played last is kept, under Recent.", { label: "Back to it", accept });
    }
  },
  leave() {
    visit++;
    if (lookBack) toggleReview();
    stopChecking();
    withdraw("check");
    ownAddress(false);
    for (const id of ["recent", "paste", "records", "export"]) byId<HTMLDialogElement>(id).close();
  },
};
