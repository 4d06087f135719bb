import type { Key } from "node:readline";
import type { Shape } from "../../compiler/index.js";
import { cellName, lastCellIn, type Point } from "../../formats/cells.js";
import type { Click } from "../terminal/mouse.js";
import { choose, type Menu, menuFor } from "./menu.js";
import { type Command, type Request, requestsOf } from "./requests.js";

/** What the player is in the middle of. The game itself is in the file. */
export interface Controls {
  readonly cursor: Point;
  readonly typed: string;
  /** Set while a new game is being chosen. */
  readonly menu?: Menu | undefined;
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

/** The signs that act at once, while nothing is typed. */
const SHORTCUTS = new Map<string, Request>([
  ["?", { kind: "hint" }],
  ["%", { kind: "odds" }],
  ["*", { kind: "play", moves: ["*"] }],
  ["<", { kind: "look", by: -1 }],
  [">", { kind: "look", by: 1 }],
]);

const clamp = (value: number, length: number): number => Math.max(0, Math.min(value, length - 1));

export const onBoard = ({ x, y }: Point, rows: readonly string[]): Point => ({
  x: clamp(x, rows[0]?.length ?? 0),
  y: clamp(y, rows.length),
});

const isEnter = ({ name }: Key): boolean => name === "return" || name === "enter";

function inMenu(controls: Controls, menu: Menu, key: Key): Reaction {
  const { menu: next, chosen } = choose(menu, key);
  return { controls: { ...controls, menu: next }, requests: chosen ? [{ kind: "start", options: chosen }] : [] };
}

function submit(controls: Controls, shape: Shape | undefined): Reaction {
  const word = controls.typed.trim().toLowerCase();
  const cleared = { ...controls, typed: "" };
  if (word === "n" || word === "new") return { controls: { ...cleared, menu: menuFor(shape) } };
  const [, count] = /^go +(\d+)$/.exec(word) ?? [];
  if (count) return { controls: cleared, requests: [{ kind: "look", to: Number(count) }] };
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
export function press(controls: Controls, key: Key, rows: readonly string[], shape?: Shape): Reaction {
  const { cursor, typed, menu } = controls;
  const ask = (kind: Command): Reaction => ({ controls, requests: [{ kind }] });

  if (menu) return inMenu(controls, menu, key);
  if (key.ctrl && key.name === "z") return ask("undo");
  if (key.ctrl && key.name === "y") return ask("redo");
  if (key.name === "escape" && typed === "")
    return { controls, requests: [{ kind: "look", to: Number.POSITIVE_INFINITY }] };
  if (key.name === "escape" || (key.ctrl && key.name === "u")) return withTyped(controls, "", rows);
  if (key.name === "backspace") return withTyped(controls, [...typed].slice(0, -1).join(""), rows);
  if (key.name === "tab") return moveAt(controls, cursor, "!");

  const step = STEPS[key.name ?? ""];
  if (step) return { controls: { ...controls, cursor: onBoard({ x: cursor.x + step.x, y: cursor.y + step.y }, rows) } };

  const shortcut = typed === "" && SHORTCUTS.get(key.sequence ?? "");
  if (shortcut) return { controls, requests: [shortcut] };
  if (typed === "" && (isEnter(key) || key.name === "space")) return moveAt(controls, cursor, opening(cursor, rows));
  if (isEnter(key)) return submit(controls, shape);
  return /^\P{C}$/u.test(key.sequence ?? "") ? withTyped(controls, typed + key.sequence, rows) : { controls };
}
