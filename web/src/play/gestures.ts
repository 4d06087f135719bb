import type { Board } from "./board.js";

/** What the player did to a cell. Which move that is depends on the cell. */
export type Gesture = "press" | "flag";

const LONG_PRESS_MS = 400;
/** A finger that travels further than this is scrolling. */
const SLIP_PIXELS = 10;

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
  /** The finger that is down. Once it has set a flag, the click or context menu that follows it is spent. */
  let touch: { x: number; y: number; timer: number; spent: boolean } | undefined;
  const stopWaiting = () => clearTimeout(touch?.timer);

  function flag(cell: HTMLElement): void {
    if (touch?.spent) return;
    if (touch) touch.spent = true;
    listener("flag", cell);
  }

  grid.addEventListener("pointerdown", (event) => {
    stopWaiting();
    touch = undefined;
    const cell = cellOf(event);
    if (!cell || event.pointerType === "mouse") return;
    const timer = window.setTimeout(() => flag(cell), LONG_PRESS_MS);
    touch = { x: event.clientX, y: event.clientY, timer, spent: false };
  });
  grid.addEventListener("pointermove", (event) => {
    if (touch && Math.hypot(event.clientX - touch.x, event.clientY - touch.y) > SLIP_PIXELS) stopWaiting();
  });
  grid.addEventListener("pointerup", stopWaiting);
  grid.addEventListener("pointercancel", stopWaiting);
  grid.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const cell = cellOf(event);
    if (cell) flag(cell);
  });
  grid.addEventListener("click", (event) => {
    const cell = cellOf(event);
    if (cell && !touch?.spent) listener("press", cell);
    touch = undefined;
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
