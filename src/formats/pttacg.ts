// The boards of PTTACGfans' ZiNi calculator: `b=SIZE&m=MINES`, bare or as the query of a link.
import { Failure } from "../failure.js";
import { type Exporter, placedMines } from "./exporter.js";
import { readIdLines } from "./id-lines.js";
import { checkDigits, checkSize, excerpt, type Importer, layoutOf, type Reading } from "./importer.js";
import { packMines, widthOf } from "./rows.js";

const LEVELS: Record<string, readonly [width: number, height: number]> = { 1: [9, 9], 2: [16, 16], 3: [30, 16] };
/** A digit of base 32 holds five cells. */
const BITS = 5;

const parameter = (line: string, name: "b" | "m" | "c"): string | undefined =>
  new RegExp(`(?:^|[\\s?&#;"'\`<(])${name}=([^\\s&#"'\`>),]*)`, "i").exec(line)?.[1];

const isPttacg = (line: string): boolean => /^\d+$/.test(parameter(line, "b") ?? "") && /&|^\s*\??b=/i.test(line);

/** The width and then the height, padded to one length. Some programs do not pad a width that is the shorter. */
function readSize(size: string): readonly [width: number, height: number] {
  const level = LEVELS[size];
  if (level) return level;
  if (size.length === 1) throw new Failure(`the PTTACG string's size is ${excerpt(size)}; the levels are 1, 2 and 3`);
  const half = Math.floor(size.length / 2);
  return [Number(size.slice(0, half)), Number(size.slice(half))];
}

function readBoard(line: string): Reading {
  const [width, height] = readSize(parameter(line, "b") ?? "");
  checkSize(width, height);
  const digits = parameter(line, "m")?.replace(/\.$/, "") ?? "";
  checkDigits("the PTTACG string", digits, Math.ceil((width * height) / BITS), /[^0-9a-v]/i, "base-32");

  const bits = [...digits].map((digit) => Number.parseInt(digit, 32).toString(2).padStart(BITS, "0")).join("");
  if (bits.includes("1", width * height))
    throw new Failure("the PTTACG string is damaged: it has a mine past its last cell");
  const notes = parameter(line, "c") ? ["its clicks (c=) left out"] : [];
  return { setup: { layout: layoutOf(width, height, (cell) => bits[cell] === "1") }, notes };
}

export const pttacg: Importer = {
  name: "a PTTACG string",
  recognizes: ({ lines, isBinary }) => !isBinary && lines.some(isPttacg),
  read: ({ lines }) => readIdLines(lines, isPttacg, readBoard),
};

export const writePttacg: Exporter = (game) => {
  const layout = placedMines(game);
  const sides = [widthOf(layout), layout.length];
  const level = Object.keys(LEVELS).find((key) => String(LEVELS[key]) === String(sides));
  const size = level ?? sides.map((side) => String(side).padStart(String(Math.max(...sides)).length, "0")).join("");
  return `b=${size}&m=${packMines(layout, BITS)
    .map((digit) => digit.toString(32))
    .join("")}`;
};
