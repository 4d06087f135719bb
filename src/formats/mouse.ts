// The one model of a mouse, which every replay format feeds.
import { newGame, play, problem, status } from "../mirror/internal.js";
import { cellName } from "./cells.js";
import type { Rows } from "./rows.js";

/**
 * RAWVF's names. `l`, `r` and `m` are the buttons, then `c` presses and `r` releases. `sc` presses the left button with
 * Shift down, `mv` moves, and `mt` turns question marks on or off. From EVF: `cc` presses both buttons, `pf` is a flag
 * that was set before the recording began, and a button alone is pressed if it is up and released if it is down.
 */
export type MouseCode = `${Button}${"c" | "r" | ""}` | "sc" | "mv" | "mt" | "cc" | "pf";
type Button = "l" | "r" | "m";

/** The place is in pixels from the board's upper left corner. */
export interface MouseEvent {
  readonly code: MouseCode;
  readonly x: number;
  readonly y: number;
}

export interface MouseRules {
  /** A cell's side in pixels. */
  readonly side: number;
  /** The right button goes round flag, question mark, nothing. */
  readonly marks: boolean;
  /** A left click on an open cell chords. */
  readonly superClick?: boolean;
}

type Action = "reveal" | "chord" | "mark";

/** The buttons of the classic game. */
class Buttons {
  private readonly down = { l: false, r: false, m: false };
  private hasShift = false;
  /** After a chord, letting go of the left button must not reveal. */
  private hasChorded = false;

  /** Takes one event, and gives what it does to the cell under the pointer. */
  take(code: MouseCode): Action | undefined {
    if (code === "l" || code === "r" || code === "m") return this.take(this.down[code] ? `${code}r` : `${code}c`);
    if (code === "lr" || code === "rr" || code === "mr") return this.release(code[0] as Button);
    if (code === "pf") return "mark";
    if (code === "mv" || code === "mt" || this.down.m) return undefined;

    const isRightAlone = code === "rc" && !this.down.l;
    this.hasShift = code === "sc";
    if (code === "mc") Object.assign(this.down, { l: false, r: false, m: true });
    if (code === "rc" || code === "cc") this.down.r = true;
    if (code === "lc" || code === "sc" || code === "cc") this.down.l = true;
    this.hasChorded = false;
    return isRightAlone ? "mark" : undefined;
  }

  private release(button: Button): Action | undefined {
    if (!this.down[button]) return undefined;
    this.down[button] = false;
    if (button === "m" || this.down.l || this.down.r || this.hasShift) {
      this.hasChorded = true;
      this.hasShift = false;
      return "chord";
    }
    return button === "l" && !this.hasChorded ? "reveal" : undefined;
  }
}

/**
 * The moves that a mouse makes, up to the end of the game. Pressing the right button flags, releasing the left one
 * reveals, and releasing either while the other is down chords, as the middle button does. A question mark does not
 * guard its cell, so here it is a cell without a flag.
 */
export function movesOf(layout: Rows, events: readonly MouseEvent[], rules: MouseRules): string[] {
  const moves: string[] = [];
  const buttons = new Buttons();
  const questioned = new Set<string>();
  let { marks } = rules;
  let game = newGame({ layout });

  for (const event of events) {
    if (problem(game) || status(game) === "won" || status(game) === "lost") break;
    if (event.code === "mt") marks = !marks;
    const action = buttons.take(event.code);
    // The pixels are rounded down: y = -1 is off the board, not in the first row.
    const [x, y] = [Math.floor(event.x / rules.side), Math.floor(event.y / rules.side)];
    if (!action || layout[y]?.[x] === undefined) continue;

    const cell = cellName({ x, y });
    if (action === "mark" && questioned.delete(cell)) continue;
    if (action === "mark" && marks && game.flags.has(cell)) questioned.add(cell);
    const isChord = action === "chord" || (rules.superClick && game.open.has(cell));
    const move = action === "mark" ? `!${cell}` : isChord ? `+${cell}` : cell;
    moves.push(move);
    game = play(game, move);
  }
  return moves;
}

/** A program that records from the release that starts its clock has lost the press before it. This puts it back. */
export function withFirstPress(events: readonly MouseEvent[]): readonly MouseEvent[] {
  const first = events.findIndex(({ code }) => code !== "mv" && code !== "pf");
  const release = events[first];
  return release?.code === "lr" ? events.toSpliced(first, 0, { ...release, code: "lc" }) : events;
}
