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
