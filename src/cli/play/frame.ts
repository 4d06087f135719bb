import { textAt } from "../../compiler/index.js";
import { cellName, type Point } from "../cells.js";
import { drawRows, drawStatus, MARGIN, type Window, wholeOf } from "../draw.js";
import { type Colors, printable } from "../output.js";
import { type Controls, LEVELS } from "./controls.js";
import type { Turn } from "./session.js";

export interface Message {
  readonly text: string;
  readonly isFault?: boolean;
}

/** All that is on the screen. */
export interface Scene {
  readonly path: string;
  readonly version: string;
  readonly turn: Turn;
  readonly controls: Controls;
  readonly message: Message | undefined;
  /** Whether the compiler is at work. */
  readonly isBusy: boolean;
}

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

const KEYS = "Arrows move  Space reveal/chord  Tab flag  ? hint";
const PROMPT = "type e5, !e5, +e5, undo, new or quit, then Enter";
const ENDINGS: Record<string, string> = {
  won: "You won. Type new for another game.",
  lost: "You hit a mine. Type undo to take it back, or new for another game.",
};

const wrap = (text: string, width: number): string[] =>
  text.match(new RegExp(`\\S.{0,${Math.max(0, width - 1)}}(?=\\s|$)|\\S{1,${Math.max(1, width)}}`, "gu")) ?? [];

const keepStart = (text: string, width: number): string =>
  text.length > width ? `${text.slice(0, Math.max(0, width - 1))}…` : text;

const keepEnd = (text: string, width: number): string =>
  text.length > width ? `…${text.slice(text.length - width + 1)}` : text;

/** The type being evaluated, on one line. Where it is too long, the latest moves and the start of the setup stay. */
function typeLine({ text, game }: Turn, width: number): string {
  const oneLine = (source: string): string => printable(source.replace(/\s+/g, " "));
  const [setup, moves] = [oneLine(textAt(text, game.setup)), game.moves ? oneLine(textAt(text, game.moves)) : '""'];
  const room = width - "Minesweeper<, >".length;
  const shownSetup = keepStart(setup, room - Math.min(moves.length, Math.floor(room / 3)));
  return `Minesweeper<${shownSetup}, ${keepEnd(moves, room - shownSetup.length)}>`;
}

/** As much of the board as fits, with the cursor near the middle. */
function windowOf(rows: readonly string[], cursor: Point, room: Size): Window {
  const whole = wholeOf(rows);
  const width = Math.max(1, Math.min(whole.width, Math.floor((room.columns - MARGIN - 1) / 2)));
  const height = Math.max(1, Math.min(whole.height, room.rows - (whole.width > 26 ? 2 : 1)));
  const start = (at: number, shown: number, all: number): number =>
    Math.max(0, Math.min(at - Math.floor(shown / 2), all - shown));
  return { x: start(cursor.x, width, whole.width), y: start(cursor.y, height, whole.height), width, height };
}

function menuLines({ level, noGuess }: NonNullable<Controls["menu"]>, colors: Colors): string[] {
  const choices = LEVELS.map(({ name, size }, index) => {
    const line = `${index + 1}  ${name.padEnd(14)}${size}`;
    return index === level ? colors.bold(`> ${line}`) : `  ${line}`;
  });
  return [
    `${colors.bold("New game")}, added to the file. The old one stays.`,
    "",
    ...choices,
    "",
    `  [${noGuess ? "x" : " "}] no guessing needed`,
    "",
    colors.dim("Arrows choose  Tab no guessing  Enter start  Esc back"),
  ];
}

/** The lines of the screen. An Expert board fits 80×24; a larger one scrolls with the cursor. */
export function frame(scene: Scene, size: Size, colors: Colors): string[] {
  const { turn, controls } = scene;
  const { board, game } = turn;
  if (controls.menu) return menuLines(controls.menu, colors);

  const problem = board.problem === undefined ? undefined : { text: board.problem, isFault: true };
  const { text, isFault }: Message = scene.message ?? problem ?? { text: ENDINGS[board.status] ?? "" };
  const [first = "", ...more] = wrap(printable(text), size.columns)
    .slice(0, 4)
    .map(isFault ? colors.red : colors.yellow);
  const timing = scene.isBusy ? "is evaluating…" : `took ${Math.round(turn.milliseconds)} ms for`;
  const footer = [
    first,
    ...more,
    colors.dim(`TypeScript ${scene.version} ${timing}`),
    colors.cyan(typeLine(turn, size.columns - 1)),
    `> ${printable(keepEnd(controls.typed, size.columns - 4))}${colors.inverse(" ")}${controls.typed ? "" : colors.dim(PROMPT)}`,
    colors.dim(KEYS),
  ];

  const window = windowOf(board.rows, controls.cursor, { ...size, rows: size.rows - 1 - footer.length });
  const whole = wholeOf(board.rows);
  const part = window.width < whole.width || window.height < whole.height ? ` of ${whole.width}×${whole.height}` : "";
  const place = board.rows.length > 0 ? `, at ${cellName(controls.cursor)}${part}` : "";
  const title = `${printable(keepEnd(scene.path, 24))} ${colors.bold(printable(game.name))}: ${drawStatus(board, colors)}${place}`;
  const drawn = drawRows(board.rows, colors, window, controls.cursor);
  const gap = 1 + drawn.length + footer.length + 2 <= size.rows ? [""] : [];
  return [title, ...gap, ...drawn, ...gap, ...footer].slice(0, size.rows);
}
