// Puts the compiler's answers on the board.
import { splitMove } from "../../../src/mirror/internal.js";
import type { Analysis, Played, Reading } from "../compiler/reading.js";
import { byId } from "../dom.js";
import { Board } from "./board.js";
import { bringIntoView } from "./frame.js";
import { speakChange } from "./panel.js";

/** From this many columns on, the board gets more of the page than the code. */
const WIDE = 20;

export const board = new Board(byId("board"));
let drawn: readonly string[] = [];
/** The last odds stay, faded, until the next are known: the overlay must not flash at every move. */
let odds: Analysis["odds"];

const cellIn = (move = ""): string => splitMove(move)[1].toLowerCase();

export function draw(reading: Reading, analysis?: Analysis): void {
  // Half-typed text has no board. The last one stays, dimmed, so that the page does not jump at every key.
  const outdated = "fault" in reading || reading.board.status === "invalid";
  board.grid.classList.toggle("outdated", outdated);
  if (outdated) return;

  const { rows, status } = reading.board;
  const sizeBefore = board.size;
  if (analysis) odds = analysis.odds;
  board.grid.dataset.status = status;
  board.grid.classList.toggle("wide", (rows[0]?.length ?? 0) >= WIDE);
  board.grid.classList.toggle("old-odds", !analysis);
  board.draw(rows, { advice: analysis?.advice, odds, cursor: cellIn(reading.unfinished) });
  if (analysis) bringIntoView(board.cell(analysis.advice?.cell ?? ""));
  else followChange(reading, board.size !== sizeBefore);
}

/** Shows and says what a new board changed. */
function followChange({ board: { rows, minesLeft }, moves }: Played, isRebuilt: boolean): void {
  const played = board.cell(cellIn(moves.at(-1))) ?? board.grid.querySelector<HTMLElement>(".open");
  // A cell that was clicked was in sight, and the player may have scrolled on since.
  const isNews = isRebuilt || (rows.join() !== drawn.join() && !played?.hasAttribute("data-pending"));
  if (played && isNews) bringIntoView(played);
  speakChange(drawn, rows, minesLeft);
  drawn = rows;
}

/** Takes the pressed look off every cell but those whose moves still wait. */
export function releaseCells(waiting: readonly (string | undefined)[]): void {
  for (const cell of board.grid.querySelectorAll<HTMLElement>("[data-pending]")) {
    cell.toggleAttribute("data-pending", waiting.includes(cell.dataset.cell));
  }
}
