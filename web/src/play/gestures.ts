import type { Board } from "./board.js";

/** What the player did to a cell. Which move that is depends on the cell. */
export type Gesture = "press" | "flag";

const LONG_PRESS_MS = 400;
/** A finger that travels further than this is scrolling. */
const SLIP_PIXELS = 16;

const STEPS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};
const KEYS: Record<string, Gesture> = { Enter: "press", " ": "press", f: "flag", F: "flag" };

type Listener = (gesture: Gesture, cell: HTMLElement) => void;

const cellOf = (event: Event) => (event.target as HTMLElement).closest<HTMLElement>("[data-cell]");

/** Turns mouse, touch and keyboard into gestures. */
export function listenForGestures(board: Board, listener: Listener): void {
  listenToPointer(board.grid, listener);
  listenToKeyboard(board, listener);
}

function listenToPointer(grid: HTMLElement, listener: Listener): void {
  /** The finger that is down, or was last. */
  let touch: { down: PointerEvent; cell: HTMLElement; timer: number; slipped: boolean } | undefined;
  /** The cell of a hold or a context menu. Browsers may follow either with a click, which is no second gesture. */
  let spent: HTMLElement | undefined;

  function hold(): void {
    if (!touch || spent) return;
    spent = touch.cell;
    if (!touch.slipped) listener("flag", touch.cell);
  }

  function forgetPress(): void {
    clearTimeout(touch?.timer);
    touch = spent = undefined;
  }

  grid.addEventListener("pointerdown", (down) => {
    forgetPress();
    const cell = cellOf(down);
    if (!cell || down.pointerType === "mouse" || down.button !== 0) return;
    touch = { down, cell, timer: window.setTimeout(hold, LONG_PRESS_MS), slipped: false };
  });
  grid.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (touch) touch.slipped ||= Math.hypot(clientX - touch.down.clientX, clientY - touch.down.clientY) > SLIP_PIXELS;
  });
  grid.addEventListener("pointerup", ({ timeStamp }) => {
    clearTimeout(touch?.timer);
    // On a busy page the timer may be late.
    if (touch && timeStamp - touch.down.timeStamp >= LONG_PRESS_MS) hold();
  });
  grid.addEventListener("pointercancel", () => clearTimeout(touch?.timer));
  grid.addEventListener("keydown", forgetPress);
  grid.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (touch) return hold();
    spent = cellOf(event) ?? undefined;
    if (spent) listener("flag", spent);
  });
  grid.addEventListener("click", (event) => {
    const cell = cellOf(event);
    // A finger's click may land on a neighbor of the cell that it held.
    const isSpent = touch ? spent !== undefined : spent === cell;
    if (cell && !isSpent) listener("press", cell);
    forgetPress();
  });
}

function listenToKeyboard(board: Board, listener: Listener): void {
  // The whole board is one stop for the Tab key: the cell that last had the focus.
  board.grid.addEventListener("focusin", (event) => {
    const cell = cellOf(event);
    if (!cell) return;
    board.grid.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    cell.tabIndex = 0;
  });
  board.grid.addEventListener("keydown", (event) => {
    const cell = cellOf(event);
    if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, gesture] = [STEPS[event.key], KEYS[event.key]];
    if (step) board.step(cell, ...step)?.focus();
    if (gesture && !event.repeat) listener(gesture, cell);
    if (step || gesture) event.preventDefault();
  });
}
