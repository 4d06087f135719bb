import { Failure } from "../compiler/failure.js";
import { cellName } from "./cells.js";
import { checkSize, countMines, excerpt, type Importer } from "./importer.js";
import { type MouseEvent, movesOf } from "./mouse.js";

/** `TIME CODE`, and for most codes `[COLUMN ROW] (X Y)`. Lines of other shapes report results, and are skipped. */
const EVENT = /^(-?\d+(?:[.,]\d+)?) ([lrm][cr]|mv|sc|mt)\b(.*)$/;
const PIXELS = /\( ?(-?\d+) (-?\d+) ?\)/;

/** Some programs start their clock at one second, so a whole replay can end that much before its `Time`. */
const CLOCK_SLACK = 1.1;

type Header = ReadonlyMap<string, string>;

const tidy = (line: string): string => line.trim().replace(/\s+/g, " ").toLowerCase();
const decimal = (text = ""): number => Number.parseFloat(text.replace(",", "."));

function readHeader(lines: readonly string[]): Header {
  const fields = lines.map((line) => /^(\w+) ?: ?(.*)$/.exec(line) ?? []);
  return new Map(fields.map(([, key = "", value = ""]) => [key, value]));
}

function wholeNumber(header: Header, key: string): number | undefined {
  const value = header.get(key.toLowerCase());
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value)) return Number(value);
  throw new Failure(`the replay's ${key} is ${excerpt(value)}, not a whole number`);
}

function readBoard(lines: readonly string[], start: number, header: Header): { layout: string[]; end: number } {
  const [width, height, mines] = ["Width", "Height", "Mines"].map((key) => wholeNumber(header, key));
  if (width === undefined || height === undefined) throw new Failure("the replay does not give its Width and Height");
  checkSize(width, height);

  const layout: string[] = [];
  let end = start;
  for (; end < lines.length && !/^events ?:/.test(lines[end] ?? "") && layout.length < height; end++) {
    const row = lines[end] ?? "";
    if (row === "") continue;
    if (row.length !== width || /[^*0-8.]/.test(row)) {
      const fault = end === lines.length - 1 ? "is cut off" : "is damaged";
      throw new Failure(`line ${end + 1}: the replay ${fault}: ${excerpt(row)} is not a row of ${width} cells, * or 0`);
    }
    layout.push(row.replace(/[^*]/g, "."));
  }
  if (layout.length < height)
    throw new Failure(`the replay is cut off: its board has ${layout.length} of ${height} rows`);
  if (mines !== undefined && mines !== countMines(layout)) {
    throw new Failure(`the replay is damaged: it says ${mines} mines, and its board holds ${countMines(layout)}`);
  }
  return { layout, end };
}

function readEvents(
  lines: readonly string[],
  start: number,
  cellAt: (x: number, y: number) => string | undefined,
): (MouseEvent & { time: number })[] {
  return lines.slice(start).flatMap((line, index) => {
    const [, time, code, place = ""] = EVENT.exec(line) ?? [];
    if (!code) return [];
    const [, x, y] = PIXELS.exec(place) ?? [];
    if (!x && code !== "mt") {
      throw new Failure(`line ${start + index + 1}: the event ${excerpt(line)} is cut off before its (X Y)`);
    }
    return [{ time: decimal(time), code, cell: cellAt(Number(x), Number(y)) }];
  });
}

/** What the header says about how far the game went, as the fault of events that stop before that. */
function promiseOf(header: Header, lastTime: number): string | undefined {
  const [status = "", time] = [header.get("status"), decimal(header.get("time"))];
  if (/^(won|win|lost|loss|blast)/.test(status)) {
    return `the replay is cut off, or has other rules: its Status is ${excerpt(status)}, but its moves leave the game unfinished`;
  }
  const stopsEarly = time - lastTime > CLOCK_SLACK;
  return stopsEarly ? `the replay is cut off: its Time is ${time} s, but its events stop at ${lastTime} s` : undefined;
}

/** The Raw Video Format: a header, the board, and everything the player's mouse did. */
export const rawvf: Importer = {
  name: "a RAWVF replay",
  recognizes: ({ lines }) => lines.some((line) => /^\s*(rawvf_version\s*:|width\s*:\s*\d)/i.test(line)),

  read(input) {
    const lines = input.lines.map(tidy);
    const boardLine = lines.findIndex((line) => /^board ?:$/.test(line));
    if (boardLine < 0) throw new Failure('the replay is cut off before its "Board:" line');
    const header = readHeader(lines.slice(0, boardLine));
    const { layout, end } = readBoard(lines, boardLine + 1, header);

    // The pixels decide the cell, rounded down: y = -1 is off the board, not in the first row.
    const side = wholeNumber(header, "SquareSize") || 16;
    const events = readEvents(lines, end, (left, top) => {
      const [x, y] = [Math.floor(left / side), Math.floor(top / side)];
      return layout[y]?.[x] === undefined ? undefined : cellName({ x, y });
    });
    const moves = movesOf(events, header.get("marks") === "on");
    const isBoardOnly = lines.slice(end).every((line) => line === "");
    return [{ layout, moves, ifUnfinished: isBoardOnly ? undefined : promiseOf(header, events.at(-1)?.time ?? 0) }];
  },
};
