import type { Board } from "./board.js";

/** What the player did to a cell. Which move that is depends on the cell. A `repeat` is a double click's second press. */
export type Gesture = "press" | "repeat" | "flag" | "chord";

const LONG_PRESS_MS = 400;
/** Not every browser counts the taps of a double tap. */
const DOUBLE_TAP_MS = 350;
/** A finger that travels further than this is scrolling. */
const FINGER_SLIP_PIXELS = 16;
/** A mouse button that is let go further than this outside its cell has changed its mind. */
const MOUSE_SLIP_PIXELS = 10;

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
/** In `MouseEvent.buttons`, which has a bit for each. */
const LEFT_AND_RIGHT = 0b11;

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

export const cellOf = (event: Event): HTMLElement | undefined =>
  (event.target as HTMLElement).closest<HTMLElement>("[data-cell]") ?? undefined;

/** Turns mouse, touch and keyboard into gestures. A gesture is for the cell on which it began. */
export function listenForGestures(board: Board, listener: Listener): void {
  listenToMouse(board.grid, listener);
  listenToFinger(board.grid, listener);
  listenToKeyboard(board, listener);
}

function isNear({ left, right, top, bottom }: DOMRect, { clientX: x, clientY: y }: MouseEvent): boolean {
  return Math.max(left - x, x - right, top - y, y - bottom) <= MOUSE_SLIP_PIXELS;
}

function listenToMouse(grid: HTMLElement, listener: Listener): void {
  /** A finger's events are sent again as a mouse's. */
  let isFinger = false;
  let held: { gesture: Gesture; cell: HTMLElement; box: DOMRect } | undefined;
  /** The last button that went down. Its click or its context menu is no second gesture. */
  let pressed: number | undefined;

  grid.addEventListener("pointerdown", ({ pointerType }) => {
    isFinger = pointerType !== "mouse";
  });
  grid.addEventListener("keydown", () => {
    [isFinger, pressed] = [false, undefined];
  });
  grid.addEventListener("mousedown", (event) => {
    const { button, buttons, detail } = event;
    const cell = cellOf(event);
    [held, pressed] = [undefined, button];
    if (!cell || isFinger) return;
    const hold = (gesture: Gesture) => ({ gesture, cell, box: cell.getBoundingClientRect() });
    // The middle button would start to scroll.
    if (button === MIDDLE) event.preventDefault();
    if (button === MIDDLE || (buttons & LEFT_AND_RIGHT) === LEFT_AND_RIGHT) held = hold("chord");
    else if (button === LEFT) held = hold(detail > 1 ? "repeat" : "press");
    else if (button === RIGHT) listener("flag", cell);
  });
  addEventListener("mouseup", (event) => {
    if (held && isNear(held.box, event)) listener(held.gesture, held.cell);
    held = undefined;
  });
  // Without the right button, it comes from Ctrl and a click on a Mac, or from the keyboard's menu key.
  grid.addEventListener("contextmenu", (event) => {
    const cell = cellOf(event);
    event.preventDefault();
    if (!cell || isFinger || pressed === RIGHT || held?.gesture === "chord") return;
    held = undefined;
    listener("flag", cell);
  });
  // A screen reader may click with no button at all.
  grid.addEventListener("click", (event) => {
    const cell = cellOf(event);
    if (cell && !isFinger && pressed === undefined) listener("press", cell);
    pressed = undefined;
  });
}

function listenToFinger(grid: HTMLElement, listener: Listener): void {
  /** The finger that is down, or was last. After a hold, a browser may send a click, which is no second gesture. */
  let touch: { down: PointerEvent; cell: HTMLElement; timer: number; slipped: boolean; isHeld: boolean } | undefined;
  let lastTap: { cell: HTMLElement; time: number } | undefined;

  function hold(): void {
    if (!touch || touch.isHeld) return;
    touch.isHeld = true;
    if (!touch.slipped) listener("flag", touch.cell);
  }

  function forgetTouch(): void {
    clearTimeout(touch?.timer);
    touch = undefined;
  }

  grid.addEventListener("pointerdown", (down) => {
    forgetTouch();
    const cell = cellOf(down);
    if (!cell || down.pointerType === "mouse") return;
    touch = { down, cell, timer: window.setTimeout(hold, LONG_PRESS_MS), slipped: false, isHeld: false };
  });
  grid.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!touch) return;
    touch.slipped ||= Math.hypot(clientX - touch.down.clientX, clientY - touch.down.clientY) > FINGER_SLIP_PIXELS;
  });
  grid.addEventListener("pointerup", ({ timeStamp }) => {
    clearTimeout(touch?.timer);
    // On a busy page the timer may be late.
    if (touch && timeStamp - touch.down.timeStamp >= LONG_PRESS_MS) hold();
  });
  grid.addEventListener("pointercancel", () => clearTimeout(touch?.timer));
  grid.addEventListener("keydown", forgetTouch);
  grid.addEventListener("contextmenu", hold);
  grid.addEventListener("click", ({ timeStamp: time }) => {
    if (touch && !touch.isHeld) {
      listener(touch.cell === lastTap?.cell && time - lastTap.time < DOUBLE_TAP_MS ? "repeat" : "press", touch.cell);
      lastTap = { cell: touch.cell, time };
    }
    forgetTouch();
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
