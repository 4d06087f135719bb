// Whose neighbors are marked: those of the cell that was last pointed at, reached by key, or typed.
import type { Board } from "./board.js";
import { cellOf } from "./gestures.js";

export function markNeighbors(board: Board): void {
  const { grid } = board;
  const mark = (cell: HTMLElement | null | undefined) => board.markAround(cell?.dataset.cell);
  const cursor = () =>
    grid.querySelector<HTMLElement>(":focus-visible") ?? grid.querySelector<HTMLElement>("[data-cursor]");

  for (const type of ["pointerover", "focusin"]) grid.addEventListener(type, (event) => mark(cellOf(event)));
  // A finger leaves as it is lifted, and the marks that it hid must stay to be seen.
  grid.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && mark(cursor()));
  grid.addEventListener("focusout", () => mark(cursor()));
}
