// Writers for the formats that the command reads, made from the formats' descriptions.
import { createHash } from "node:crypto";

const minesOf = (layout: string[]) =>
  layout.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "*" ? [[x, y]] : [])));

export function toMbf(layout: string[]) {
  const mines = minesOf(layout);
  return Buffer.from([layout[0].length, layout.length, mines.length >> 8, mines.length & 255, ...mines.flat()]);
}

export const toKata = (...layouts: string[][]) =>
  `${layouts.map((layout) => `${layout.length} ${layout[0].length}\n${layout.join("\n")}\n`).join("")}0 0\n`;

export function toRawvf(layout: string[], events: string[] = [], header: string[] = []) {
  const size = [`Width: ${layout[0].length}`, `Height: ${layout.length}`, `Mines: ${minesOf(layout).length}`];
  const board = layout.map((row) => row.replaceAll(".", "0"));
  return ["RawVF_Version: Rev6", ...size, ...header, "Board:", ...board, "Events:", ...events, ""].join("\n");
}

function masked(target: number[], key: number[]) {
  const block = (index: number) => createHash("sha1").update(Buffer.from(key)).update(`${index}`).digest();
  return target.map((byte, at) => byte ^ block(Math.floor(at / 20))[at % 20]);
}

export function toTatham(layout: string[], mode: "m" | "u" | "", click = "") {
  const bits = layout.join("").replaceAll(".", "0").replaceAll("*", "1");
  let bytes = (bits.match(/.{1,8}/g) ?? []).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
  if (mode === "m") {
    const half = bytes.length >> 1;
    const first = masked(bytes.slice(0, half), bytes.slice(half));
    bytes = [...first, ...masked(bytes.slice(half), first)];
    bytes[bytes.length - 1] &= 255 << (bytes.length * 8 - bits.length);
  }
  const hex = Buffer.from(bytes).toString("hex");
  return `${layout[0].length}x${layout.length}:${click}${mode}${hex.slice(0, Math.ceil(bits.length / 4))}`;
}

/** What a mouse does: a RAWVF code, and the column and row of the cell under it. */
export type Event = [code: string, x: number, y: number];

export const clicks = (codes: string, x: number, y: number): Event[] => codes.split(" ").map((code) => [code, x, y]);

export const rawEvents = (events: Event[], side = 16) =>
  events.map(([code, x, y]) => `0.1 ${code} (${x * side + 3} ${y * side + 3})`);

const int = (value: number, length: number) =>
  Array.from({ length }, (_, at) => Math.floor(value / 256 ** (length - 1 - at)) & 255);
const ascii = (text: string) => [...Buffer.from(text, "latin1")];
const CODES = ["", "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"];

export function toAvf(layout: string[], events: Event[], { threeBV = 0, marks = false } = {}) {
  const mines = minesOf(layout);
  const size = [layout[0].length, layout.length, mines.length];
  const level = ["8,8,10", "16,16,40", "30,16,99"].indexOf(String(size));
  const kinds = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65, sc: 11 };
  const event = ([code, x, y]: Event) => {
    const [left, top] = [int(x * 16 + 3, 2), int(y * 16 + 3, 2)];
    return [kinds[code], left[0], 1, left[1], 0, top[0], 0, top[1]];
  };
  return Buffer.from(
    [
      [52, 7, 7, 7, 7],
      level < 0 ? [6, size[0] - 1, size[1] - 1, ...int(mines.length, 2)] : [level + 3],
      mines.flatMap(([x, y]) => [y + 1, x + 1]),
      [9, 211, 91, 4, marks ? 17 : 127, 56],
      ascii(`[3|1.1.2020.10:00:00:000|1.10:00:05:000|B${threeBV}T5.00]`),
      [12, 9, 3, 9],
      [...clicks("mv", 0, 0), ...events].flatMap(event),
      [1, 0, 0, 0, 0, 0, 0, 0],
      ascii("1234\rcs=0123456789abcdef\r"),
    ].flat(),
  );
}

/** `drawn` is the program's answers: an event's number, then the column and the row. */
export function toRmv(layout: string[], events: Event[], options = {}) {
  const { version = 2, threeBV = 0, marks = 0, mode = 0, ending = 17, flags = [], drawn = [] } = options;
  const [side, left, top] = version === 1 ? [16, 12, 56] : [24, 0, 0];
  const cells = (list: number[][]) => [...int(list.length, 2), ...list.flat()];
  const event = ([code, x, y]: Event) => [
    ...[CODES.indexOf(code), 0, 0, 9, 0, ...int(left + x * side + 3, 2), ...int(top + y * side + 3, 2)],
    ...(version === 1 ? [0, 1, 2, 3, 4] : [28, 5, 0xf1]),
  ];
  const sections = [
    version === 1 && ascii(`\nLEVEL:Custom#3BV:${threeBV}#NF:0#\n`),
    ascii("A program"),
    [0, 1, 1, 65],
    [0, 0, 0, 0, layout[0].length, layout.length, ...cells(minesOf(layout))],
    flags.length > 0 ? cells(flags) : [],
    [marks, 0, mode, 3, ...(version === 1 ? [] : [threeBV & 255, threeBV >> 8, side])],
    version !== 1 && [0, 0],
    [...events.flatMap(event), ...drawn.flat(), ending, 0, 0, 9],
    [1, 2, 3],
  ].filter(Boolean);
  const sizes = sections.flatMap(({ length }, at) => int(length, at === sections.length - 2 ? 4 : 2));
  const start = [...ascii("*rmv"), 0, version, ...(version === 1 ? [] : [1, 5])];
  const rest = [...sizes, ...sections.flat()];
  return Buffer.from([...start, ...int(start.length + 4 + rest.length, 4), ...rest]);
}

export function toEvf(layout: string[], events: Event[], options = {}) {
  const { version = 4, threeBV = 0, mode = 0, won = false, converted = false } = options;
  const side = 20;
  const bits = layout.join("").replaceAll(".", "0").replaceAll("*", "1");
  const board = bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
  const header = [
    [version, (won ? 0x80 : 0) | (converted ? 8 : 0), ...(version >= 3 ? [0] : []), layout.length, layout[0].length],
    [...int(minesOf(layout).length, 2), side, ...int(mode, 2), ...int(threeBV, 2)],
  ].flat();
  const texts = (count: number) => ascii("text\0".repeat(count));
  const place = ([, x, y]: Event, [, fromX, fromY] = ["", 0, 0]) => [
    ...int((x - fromX) * side, 2),
    ...int((y - fromY) * side, 2),
  ];
  if (version < 4) {
    const list = events.flatMap((event) => [CODES.indexOf(event[0]), 0, 0, 9, ...place(event)]);
    return Buffer.from([...header, 0, 0, 9, ...texts(version < 2 ? 7 : 8), ...board, ...list, 255]);
  }
  const list = events.flatMap((event, at) => [CODES.indexOf(event[0]), 9, ...place(event, events[at - 1]), 255, 1, 0]);
  const details = [...Array(22).fill(0), ...texts(converted ? 6 : 4), 0, 2, 0, 7];
  const others = [201, 0, 39, 16, ...texts(1), 200, ...Array(11).fill(0), 93, 0, 104, 9, 1, 2];
  return Buffer.from([...header, ...details, ...board, 0, 1, ...texts(1), ...list, ...others, 0, 0, 2, 7, 7]);
}
