import { type Risks, textAt } from "../../compiler/index.js";
import { cellName, type Point } from "../../formats/cells.js";
import {
  cellWidth,
  drawRows,
  drawStatus,
  gridUnder,
  headerHeight,
  MARGIN,
  shiftOf,
  type Window,
  wholeOf,
} from "../draw.js";
import { type Colors, printable } from "../output.js";
import type { Click } from "../terminal/mouse.js";
import type { Size } from "../terminal/terminal.js";
import { wrap } from "../terminal/wrap.js";
import type { Controls } from "./controls.js";
import { menuLines } from "./menu.js";
import type { Reply } from "./serve.js";
import type { Turn } from "./session.js";

/** All that is on the screen. */
export interface Scene {
  readonly path: string;
  readonly version: string;
  readonly turn: Turn;
  readonly controls: Controls;
  readonly message: Reply;
  /** What to say when there is no message: how the game ended, for one. */
  readonly standing?: string | undefined;
  readonly risks?: Risks | undefined;
  /** The corner of the part of the board that was shown before. */
  readonly scroll: Point | undefined;
  /** Whether the compiler is at work. */
  readonly isBusy: boolean;
}

export interface Frame {
  readonly lines: readonly string[];
  /** The part of the board that is shown, if one is: the line of its first row, and the columns to a cell. */
  readonly window?: Window;
  readonly top?: number;
  readonly pitch?: number;
  /** How many columns to the right the rows 2, 4, … stand. */
  readonly shift?: number;
}

const MAX_MESSAGE_LINES = 4;
/** With this many lines besides the board, there is room for a blank one above and below it. */
const ROOMY = 7 + MAX_MESSAGE_LINES;

const KEYS = "Click/Space open  Right-click/Tab flag  * sweep  ? hint  % odds  < > look back";
const PROMPT = "type e5, !e5, +e5, undo, redo, restart, new or quit, then Enter";

const keepStart = (text: string, width: number): string =>
  text.length > width ? `${text.slice(0, Math.max(0, width - 1))}…` : text;

const keepEnd = (text: string, width: number): string =>
  text.length > width ? `…${text.slice(text.length - width + 1)}` : text;

/** The type being evaluated, on one line. Where it is too long, the latest moves and the start of the setup stay. */
function typeLine({ file: { text }, game, script, at }: Turn, width: number): string {
  const oneLine = (source: string): string => printable(source.replace(/\s+/g, " "));
  const written = game.moves ? textAt(text, game.moves) : '""';
  const played =
    at === undefined
      ? written
      : `"${script.moves
          .slice(0, at)
          .map((move) => move.text)
          .join(" ")}"`;
  const [setup, moves] = [oneLine(textAt(text, game.setup)), oneLine(played)];
  const kind = game.isLive ? "LiveGame" : "Minesweeper";
  const room = width - `${kind}<, >`.length;
  const shownSetup = keepStart(setup, room - Math.min(moves.length, Math.floor(room / 3)));
  return `${kind}<${shownSetup}, ${keepEnd(moves, room - shownSetup.length)}>`;
}

const shiftIn = ({ board, shape }: Turn): number => shiftOf(gridUnder(board.rows, shape), 1);

/** As much of the board as fits. It stays put under the mouse, and centers on the cursor only when that leaves it. */
function windowOf({ turn, controls: { cursor }, scroll, risks }: Scene, room: Size): Window {
  const { rows } = turn.board;
  const whole = wholeOf(rows);
  const width = Math.max(
    1,
    Math.min(whole.width, Math.floor((room.columns - MARGIN - 1 - shiftIn(turn)) / cellWidth(risks))),
  );
  const height = Math.max(1, Math.min(whole.height, room.rows - headerHeight(rows)));
  function start(axis: "x" | "y", shown: number, all: number): number {
    const [at, before = Number.NaN] = [cursor[axis], scroll?.[axis]];
    return Math.max(
      0,
      Math.min(at >= before && at < before + shown ? before : at - Math.floor(shown / 2), all - shown),
    );
  }
  return { x: start("x", width, whole.width), y: start("y", height, whole.height), width, height };
}

function titleLine({ path, turn, controls, risks }: Scene, window: Window, colors: Colors): string {
  const { board, game } = turn;
  const { width, height } = wholeOf(board.rows);
  const part = window.width < width || window.height < height ? ` of ${width}×${height}` : "";
  const risk = risks?.[cellName(controls.cursor)];
  const place =
    height > 0 ? `, at ${cellName(controls.cursor)}${part}${risk === undefined ? "" : `, risk ${risk}%`}` : "";
  return `${printable(keepEnd(path, 24))} ${colors.bold(printable(game.name))}: ${drawStatus(turn, colors)}${place}`;
}

/** The message, or else the game's problem or its standing. There is always a line, so that the board stays put. */
function messageLines({ message, standing, turn: { board } }: Scene, width: number, colors: Colors): string[] {
  const problem = board.problem === undefined ? undefined : { text: board.problem, isFault: true };
  const { text = "", isFault }: Reply = message.text ? message : (problem ?? { text: standing });
  const lines = wrap(printable(text), width).slice(0, MAX_MESSAGE_LINES);
  return lines.length > 0 ? lines.map((line) => (isFault ? colors.red(line) : colors.yellow(line))) : [""];
}

function footerLines(scene: Scene, size: Size, colors: Colors): string[] {
  const { turn, controls, version, isBusy } = scene;
  const message = messageLines(scene, size.columns, colors);
  const typed = printable(keepEnd(controls.typed, size.columns - 4));
  const prompt = `> ${typed}${colors.inverse(" ")}${typed ? "" : colors.dim(PROMPT)}`;
  const compiler = [
    colors.dim(`TypeScript ${version} ${isBusy ? "is evaluating…" : `took ${Math.round(turn.milliseconds)} ms for`}`),
    colors.cyan(typeLine(turn, size.columns - 1)),
  ];
  // A long message, such as a hint, takes the lines below it before it takes rows of the board that it speaks of.
  const spare = size.rows - 1 - (turn.board.rows.length + headerHeight(turn.board.rows)) - message.length;
  const isTight = (needed: number): boolean => message.length > 1 && spare < needed;
  return [...message, ...(isTight(3) ? [] : compiler), prompt, ...(isTight(4) ? [] : [colors.dim(KEYS)])];
}

/** The lines of the screen. An Expert board fits 80×24; a larger one scrolls with the cursor. */
export function frame(scene: Scene, size: Size, colors: Colors): Frame {
  const { cursor, menu } = scene.controls;
  if (menu) return { lines: menuLines(menu, colors).slice(0, size.rows) };

  const { rows } = scene.turn.board;
  const footer = footerLines(scene, size, colors);
  const window = windowOf(scene, { ...size, rows: size.rows - 1 - footer.length });
  const board = drawRows(rows, colors, { window, cursor, risks: scene.risks, shape: scene.turn.shape });
  const gap = board.length + ROOMY <= size.rows ? [""] : [];
  const lines = [titleLine(scene, window, colors), ...gap, ...board, ...gap, ...footer].slice(0, size.rows);
  return rows.length > 0
    ? {
        lines,
        window,
        top: 1 + gap.length + headerHeight(rows),
        pitch: cellWidth(scene.risks),
        shift: shiftIn(scene.turn),
      }
    : { lines };
}

/** The cell that is drawn where a click fell. The gap to a cell's left counts as part of it. */
export function cellUnder(
  { window, top = 0, pitch = 1, shift = 0 }: Frame,
  { column, line }: Click,
): Point | undefined {
  const y = line - top;
  const x = Math.floor((column - MARGIN - (((window?.y ?? 0) + y) % 2) * shift) / pitch);
  const isInside = window && x >= 0 && x < window.width && y >= 0 && y < window.height;
  return isInside ? { x: window.x + x, y: window.y + y } : undefined;
}
