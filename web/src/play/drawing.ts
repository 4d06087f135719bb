// Draws the compiler's answers on the board.
import { cellAt, splitMove } from "../../../src/mirror/internal.js";
import type { Analysis, Played, Reading } from "../compiler/reading.js";
import { byId } from "../dom.js";
import { Board } from "./board.js";
import { bringIntoView } from "./frame.js";
import { speakChange } from "./panel.js";
import { boardOf } from "./summary.js";

/** From this many columns on, the board gets more of the page than the code. */
const WIDE = 20;

export const board = new Board(byId("board"));
let drawn: Played | undefined;
/** After a move the last odds stay, faded, until the next are known: the overlay must not flash. */
let odds: Analysis["odds"];
/** The cell of the move that was just taken back. */
let undone: string | undefined;
let mayScroll = false;

/** The board scrolls only to what the player has asked to see. After a click it stays under their hand. */
export function allowScroll(isAllowed: boolean): void {
  mayScroll = isAllowed;
}

export const cellIn = (move = ""): string => splitMove(move)[1].toLowerCase();
const startsWith = (moves: readonly string[], start: readonly string[]): boolean =>
  start.every((move, index) => move === moves[index]);

export function draw(reading: Reading, analysis?: Analysis): void {
  // Half-typed text has no board. The last one stays, dimmed, so that the page does not jump at every key.
  const outdated = "fault" in reading || reading.board.status === "invalid";
  board.grid.classList.toggle("outdated", outdated);
  if (outdated) return;

  const { rows, status, minesLeft } = reading.board;
  if (analysis) odds = analysis.odds;
  else compareWithDrawn(reading);
  board.grid.dataset.status = status;
  board.grid.classList.toggle("wide", (rows[0]?.length ?? 0) >= WIDE);
  board.grid.classList.toggle("old-odds", !analysis);
  board.draw(rows, reading.grid, { advice: analysis?.advice, odds, cursor: cellIn(reading.unfinished) || undone });

  const wanted = analysis ? board.cell(analysis.advice?.cell ?? "") : changedCell(reading);
  if (mayScroll) bringIntoView(wanted);
  if (analysis || undone) mayScroll = false;
  if (!analysis) speakChange(drawn?.board.rows ?? [], rows, minesLeft);
  drawn = reading;
}

function compareWithDrawn(played: Played): void {
  const before = drawn && boardOf(drawn) === boardOf(played) ? drawn : undefined;
  const goesOn = before && startsWith(played.moves, before.moves);
  if (!goesOn || played.board.status !== "playing") odds = undefined;
  const goesBack = before && !goesOn && startsWith(before.moves, played.moves);
  undone = goesBack ? cellIn(before.moves[played.moves.length]) || firstChange(before, played) : undefined;
}

/** A sweep names no cell, so the first that it changed stands for it. */
function firstChange(before: Played, after: Played): string | undefined {
  for (const [y, row] of after.board.rows.entries()) {
    const x = [...row].findIndex((symbol, index) => symbol !== before.board.rows[y]?.[index]);
    if (x >= 0) return cellAt(x, y);
  }
  return undefined;
}

function changedCell({ moves }: Played): HTMLElement | undefined {
  const named = undone ?? moves.map(cellIn).findLast(Boolean);
  return board.cell(named ?? "") ?? board.grid.querySelector<HTMLElement>(".open") ?? undefined;
}

/** Takes the pressed look off every cell but those whose moves still wait. */
export function releaseCells(waiting: readonly (string | undefined)[]): void {
  for (const cell of board.grid.querySelectorAll<HTMLElement>("[data-pending]")) {
    cell.toggleAttribute("data-pending", waiting.includes(cell.dataset.cell));
  }
}
