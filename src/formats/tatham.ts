import { Failure } from "../compiler/failure.js";
import { fromHex, isBitSet } from "./bytes.js";
import { cellName } from "./cells.js";
import { checkBoardCount, checkSize, countMines, excerpt, type Importer, layoutOf, type Reading } from "./importer.js";

/** `9x9n10:` and the rest, alone on its line, in quotes, or at the end of a link to the puzzle's page. */
const ID = /^(?:https?:\/\/[^#]*#)?["']?(\d+)x(\d+)(?:n(\d+))?a?(:|#|%3A|%23)(.*?)["']?$/i;
const BOARD = /^(?:(\d+),(\d+),)?([mu]?)(.*)$/;

export const isTathamId = (text: string): boolean => ID.test(text.trim());

/** XORs `target` with SHA-1(key + "0"), SHA-1(key + "1") and so on, joined. */
async function xorWithMask(target: Uint8Array, key: Uint8Array): Promise<void> {
  for (let at = 0; at < target.length; at += 20) {
    const hashed = Uint8Array.of(...key, ...new TextEncoder().encode(String(at / 20)));
    const mask = new Uint8Array(await crypto.subtle.digest("SHA-1", hashed));
    target.set(
      target.subarray(at, at + 20).map((byte, index) => byte ^ (mask[index] ?? 0)),
      at,
    );
  }
}

/** The puzzle hides a board from its player by masking each half with a hash of the other. This undoes that in place. */
async function unmask(bytes: Uint8Array, bits: number): Promise<void> {
  const [half, last] = [Math.floor(bytes.length / 2), bytes.length - 1];
  const [first, second] = [bytes.subarray(0, half), bytes.subarray(half)];
  await xorWithMask(second, first);
  bytes[last] = (bytes[last] ?? 0) & (0xff << (bytes.length * 8 - bits));
  await xorWithMask(first, second);
}

async function readLayout(width: number, height: number, hex: string, isMasked: boolean): Promise<string[]> {
  const digits = Math.ceil((width * height) / 4);
  const [stray] = /[^0-9a-f]/.exec(hex) ?? [];
  if (stray) throw new Failure(`the game ID has ${excerpt(stray)} where a hex digit should be`);
  if (hex.length !== digits) {
    const fault = hex.length < digits ? "is cut off" : "is too long";
    throw new Failure(`the game ID ${fault}: ${width}x${height} takes ${digits} hex digits, and it has ${hex.length}`);
  }
  const bytes = fromHex(hex);
  if (isMasked) await unmask(bytes, width * height);
  return layoutOf(width, height, (cell) => isBitSet(bytes, cell));
}

async function readId(id: string): Promise<Reading> {
  const [, columns, rows, mines, separator = "", rest = ""] = ID.exec(id) ?? [];
  const description = rest.toLowerCase().replaceAll("%2c", ",").replace(/\s/g, "");
  if (["#", "%23"].includes(separator) || description.startsWith("r")) {
    throw new Failure("the game ID holds a seed, not a board. Make the first click, then copy Game > Specific");
  }
  const [width, height] = [Number(columns), Number(rows)];
  checkSize(width, height);

  const [, x, y, masking, hex = ""] = BOARD.exec(description) ?? [];
  const layout = await readLayout(width, height, hex, masking === "m");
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
    return Promise.all(ids.map((id) => readId(id.trim())));
  },
};
