import { createHash } from "node:crypto";
import { Failure } from "../compiler/index.js";
import { cellName } from "./cells.js";
import {
  checkBoardCount,
  checkSize,
  countMines,
  excerpt,
  type ImportedGame,
  type Importer,
  layoutOf,
} from "./importer.js";

/** `9x9n10:` and the rest, alone on its line, in quotes, or at the end of a link to the puzzle's page. */
const ID = /^(?:https?:\/\/[^#]*#)?["']?(\d+)x(\d+)(?:n(\d+))?a?(:|#|%3A|%23)(.*?)["']?$/i;
const BOARD = /^(?:(\d+),(\d+),)?([mu]?)(.*)$/;

export const isTathamId = (text: string): boolean => ID.test(text.trim());

/** XORs `target` with SHA-1(key + "0"), SHA-1(key + "1") and so on, joined. */
function xorWithMask(target: Buffer, key: Buffer): void {
  for (let at = 0; at < target.length; at += 20) {
    const mask = createHash("sha1")
      .update(key)
      .update(String(at / 20))
      .digest();
    target.subarray(at, at + 20).forEach((byte, index, block) => {
      block[index] = byte ^ mask.readUInt8(index);
    });
  }
}

/** The puzzle hides a board from its player by masking each half with a hash of the other. This undoes that in place. */
function unmask(bytes: Buffer, bits: number): void {
  const [half, last] = [Math.floor(bytes.length / 2), bytes.length - 1];
  const [first, second] = [bytes.subarray(0, half), bytes.subarray(half)];
  xorWithMask(second, first);
  bytes[last] = bytes.readUInt8(last) & (0xff << (bytes.length * 8 - bits));
  xorWithMask(first, second);
}

function readLayout(width: number, height: number, hex: string, isMasked: boolean): string[] {
  const digits = Math.ceil((width * height) / 4);
  const [stray] = /[^0-9a-f]/.exec(hex) ?? [];
  if (stray) throw new Failure(`the game ID has ${excerpt(stray)} where a hex digit should be`);
  if (hex.length !== digits) {
    const fault = hex.length < digits ? "is cut off" : "is too long";
    throw new Failure(`the game ID ${fault}: ${width}x${height} takes ${digits} hex digits, and it has ${hex.length}`);
  }
  const bytes = Buffer.from(digits % 2 ? `${hex}0` : hex, "hex");
  if (isMasked) unmask(bytes, width * height);
  return layoutOf(width, height, (cell) => (bytes.readUInt8(cell >> 3) & (0x80 >> (cell % 8))) !== 0);
}

function readId(id: string): ImportedGame {
  const [, columns, rows, mines, separator = "", rest = ""] = ID.exec(id) ?? [];
  const description = rest.toLowerCase().replaceAll("%2c", ",").replace(/\s/g, "");
  if (["#", "%23"].includes(separator) || description.startsWith("r")) {
    throw new Failure("the game ID holds a seed, not a board. Make the first click, then copy Game > Specific");
  }
  const [width, height] = [Number(columns), Number(rows)];
  checkSize(width, height);

  const [, x, y, masking, hex = ""] = BOARD.exec(description) ?? [];
  const layout = readLayout(width, height, hex, masking === "m");
  if (mines && Number(mines) !== countMines(layout)) {
    throw new Failure(`the game ID is damaged: it says ${mines} mines, and holds ${countMines(layout)}`);
  }
  if (!x) return { layout, moves: [] };

  const click = { x: Number(x), y: Number(y) };
  const clicked = layout[click.y]?.[click.x];
  if (clicked === ".") return { layout, moves: [cellName(click)] };
  throw new Failure(`the game ID is damaged: its first click ${x},${y} is ${clicked ? "a mine" : "off the board"}`);
}

/** Game IDs of Mines, from Simon Tatham's Portable Puzzle Collection, one a line. */
export const tatham: Importer = {
  name: "a Tatham game ID",
  recognizes: ({ lines }) => lines.some(isTathamId),
  read({ lines }) {
    const ids = lines.filter(isTathamId);
    checkBoardCount(ids.length);
    return ids.map((id) => readId(id.trim()));
  },
};
