import type { Key } from "node:readline";
import { cellName, lastCellIn, type Point } from "../../formats/cells.js";
import { LEVELS } from "../../mirror/internal.js";
import type { Click } from "../terminal/mouse.js";
import { type Command, type Request, requestsOf } from "./requests.js";

/** What the player is in the middle of. The game itself is in the file. */
export interface Controls {
  readonly cursor: Point;
  readonly typed: string;
  /** Set while a new game is being chosen. */
  readonly menu?: { readonly level: number; readonly noGuess: boolean } | undefined;
}

export interface Reaction {
  readonly controls: Controls;
  readonly requests?: readonly Request[];
}

const STEPS: Record<string, Point> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  home: { x: -100, y: 0 },
  end: { x: 100, y: 0 },
  pageup: { x: 0, y: -10 },
  pagedown: { x: 0, y: 10 },
};

/** A mark or a verb typed without a cell means the cell under the cursor. */
const MARKS = new Map(Object.entries({ r: "", reveal: "", f: "!", flag: "!", "!": "!", c: "+", chord: "+", "+": "+" }));

const clamp = (value: number, length: number): number => Math.max(0, Math.min(value, length - 1));

export const onBoard = ({ x, y }: Point, rows: readonly string[]): Point => ({
  x: clamp(x, rows[0]?.length ?? 0),
  y: clamp(y, rows.length),
});

const isEnter = ({ name }: Key): boolean => name === "return" || name === "enter";

function inMenu(controls: Controls, menu: NonNullable<Controls["menu"]>, key: Key): Reaction {
  const closed = { ...controls, menu: undefined };
  const start = (level: number): Reaction => ({
    controls: closed,
    requests: [{ kind: "start", level: LEVELS[level]?.name ?? "beginner", noGuess: menu.noGuess }],
  });
  if (key.name === "escape" || key.name === "q") return { controls: closed };
  if (isEnter(key) || key.name === "space") return start(menu.level);
  if (LEVELS[Number(key.name) - 1]) return start(Number(key.name) - 1);
  const level = clamp(menu.level + (STEPS[key.name ?? ""]?.y ?? 0), LEVELS.length);
  return { controls: { ...controls, menu: { level, noGuess: menu.noGuess !== (key.name === "tab") } } };
}

function submit(controls: Controls): Reaction {
  const word = controls.typed.trim().toLowerCase();
  const cleared = { ...controls, typed: "" };
  if (word === "n" || word === "new") return { controls: { ...cleared, menu: { level: 1, noGuess: false } } };
  const mark = MARKS.get(word);
  return {
    controls: cleared,
    requests: requestsOf(mark === undefined ? controls.typed : mark + cellName(controls.cursor)),
  };
}

/** The cursor follows the cell being typed, so that a slip shows before Enter. */
function withTyped(controls: Controls, typed: string, rows: readonly string[]): Reaction {
  const cell = lastCellIn(typed);
  return { controls: { ...controls, typed, cursor: cell && rows[cell.y]?.[cell.x] ? cell : controls.cursor } };
}

const moveAt = (controls: Controls, cursor: Point, mark: string): Reaction => ({
  controls: { ...controls, cursor, typed: "" },
  requests: [{ kind: "play", moves: [mark + cellName(cursor)] }],
});

/** The mark that opens cells: a chord on an open cell, and a reveal on any other. */
const opening = ({ x, y }: Point, rows: readonly string[]): string => (/\d/.test(rows[y]?.[x] ?? "") ? "+" : "");

/** What a click on a cell does. Some terminals keep the right button for a menu, so Ctrl or Alt also flags. */
export function click(
  controls: Controls,
  { button, isModified }: Click,
  cell: Point | undefined,
  rows: readonly string[],
): Reaction {
  if (!cell) return { controls };
  if (button === "right" || isModified) return moveAt(controls, cell, "!");
  return moveAt(controls, cell, button === "middle" ? "+" : opening(cell, rows));
}

/**
 * What a key does. Every letter names a column, so none acts at once: letters go to the typed line, and the keys that
 * act on the cursor are Space, Enter and Tab.
 */
export function press(controls: Controls, key: Key, rows: readonly string[]): Reaction {
  const { cursor, typed, menu } = controls;
  const ask = (kind: Command): Reaction => ({ controls, requests: [{ kind }] });

  if (menu) return inMenu(controls, menu, key);
  if (key.ctrl && key.name === "z") return ask("undo");
  if (key.ctrl && key.name === "y") return ask("redo");
  if (key.name === "escape" || (key.ctrl && key.name === "u")) return withTyped(controls, "", rows);
  if (key.name === "backspace") return withTyped(controls, [...typed].slice(0, -1).join(""), rows);
  if (key.name === "tab") return moveAt(controls, cursor, "!");

  const step = STEPS[key.name ?? ""];
  if (step) return { controls: { ...controls, cursor: onBoard({ x: cursor.x + step.x, y: cursor.y + step.y }, rows) } };

  if (typed === "" && key.sequence === "?") return ask("hint");
  if (typed === "" && key.sequence === "%") return ask("odds");
  if (typed === "" && (isEnter(key) || key.name === "space")) return moveAt(controls, cursor, opening(cursor, rows));
  if (isEnter(key)) return submit(controls);
  return /^\P{C}$/u.test(key.sequence ?? "") ? withTyped(controls, typed + key.sequence, rows) : { controls };
}
