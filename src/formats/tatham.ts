// Game IDs of Mines, from Simon Tatham's Portable Puzzle Collection: `PARAMETERS:[X,Y,][m|u]HEX`.
import { Failure } from "../failure.js";
import { coordinates, splitMove } from "../mirror/internal.js";
import { fromHex, isBitSet, toHex } from "./bytes.js";
import { cellName, type Point } from "./cells.js";
import { type Exporter, placedMines } from "./exporter.js";
import { readIdLines } from "./id-lines.js";
import { checkDigits, checkSize, type Importer, layoutOf, type Reading } from "./importer.js";
import { countCells, counterOf, packMines, type Rows, widthOf } from "./rows.js";

/** An ID ends its line. It may be in quotes, follow a label, or be the end of a link to the puzzle's page. */
const ID =
  /(?:^|[\s#"'`<])(\d(?:[\da-z]|(?<=p\d+)\.|\+(?=\d)){0,40})(:(?: ?\d+, ?\d+, ?| (?=[mu][\da-f]+$))?|#)([^\s"'`>]+)["'`>]*[,;]*$/i;
/** One number is a square. An `X` is the first click's column if a `Y` follows, and otherwise a mistyped `x`. */
const SIZE = /^(\d+)(?:(?:x|X(?!\d+Y))(\d+))?(.*)$/;
const BOARD = /^(?:(\d+),(\d+),)?([mu]?)(.*?)(?:\+\d+)?$/;

interface Id {
  readonly parameters: string;
  /** From the `:` or `#` on. */
  readonly description: string;
}

function idIn(line: string): Id | undefined {
  const unescaped = line.trim().replace(/%(3A|23|2B|2C)/gi, decodeURIComponent);
  const [, parameters, separator, rest] = ID.exec(unescaped) ?? [];
  return parameters ? { parameters, description: `${separator}${rest}`.toLowerCase().replaceAll(" ", "") } : undefined;
}

/** `4:0110` could be a row with its label and `12:30` a time, so a square's ID needs a sign that it is one. */
function isId(line: string, isAlone: boolean): boolean {
  const { parameters = "", description = "" } = idIn(line) ?? {};
  if (/^\d+[xnpt]\d/i.test(parameters)) return true;
  if (/^:(\d+,\d+,[mu][\da-f]|[mu][\da-f]+$|r\d+,[ua],)/.test(description)) return true;
  const [, hex] = /^:(?:\d+,\d+,)?([\da-f]+)$/.exec(description) ?? [];
  const fits = hex?.length === Math.ceil(Number.parseInt(parameters, 10) ** 2 / 4);
  return isAlone && (fits || /^#\d+$/.test(description));
}

/** XORs `target` with SHA-1(key + "0"), SHA-1(key + "1") and so on, joined. */
async function xorWithMask(target: Uint8Array, key: Uint8Array): Promise<void> {
  for (let at = 0; at < target.length; at += 20) {
    const hashed = Uint8Array.of(...key, ...new TextEncoder().encode(String(at / 20)));
    const mask = new Uint8Array(await crypto.subtle.digest("SHA-1", hashed));
    const block = target.subarray(at, at + 20);
    block.set(block.map((byte, index) => byte ^ (mask[index] ?? 0)));
  }
}

/** The puzzle hides a board from its player by masking each half with a hash of the other. This works in place. */
async function applyMask(bytes: Uint8Array, bits: number, direction: "hide" | "show"): Promise<void> {
  const [half, last] = [Math.floor(bytes.length / 2), bytes.length - 1];
  const [first, second] = [bytes.subarray(0, half), bytes.subarray(half)];
  if (direction === "hide") await xorWithMask(first, second);
  await xorWithMask(second, first);
  bytes[last] = (bytes[last] ?? 0) & (0xff << (bytes.length * 8 - bits));
  if (direction === "show") await xorWithMask(first, second);
}

const isOpening = (layout: Rows, click: Point | undefined): boolean =>
  click !== undefined && counterOf(layout, "*")(click) === 0;

/**
 * One wrong digit in a masked ID gives another board altogether, about half of it mines. The puzzle keeps the mines
 * away from the first click, so a board that does too is sound, whatever else is odd about it.
 */
function isScrambled(layout: Rows, click: Point | undefined, asked: number | undefined): boolean {
  const [mines, area] = [countCells(layout, "*"), widthOf(layout) * layout.length];
  if (isOpening(layout, click) || asked === mines) return false;
  return mines > area / 3 && (asked !== undefined || (click !== undefined && area >= 64));
}

async function readId(line: string): Promise<Reading> {
  const { parameters = "", description = "" } = idIn(line) ?? {};
  const [, columns, rows = columns, options = ""] = SIZE.exec(parameters) ?? [];
  if (/t0*[1-9]/.test(options)) throw new Failure("the game ID is for another grid than squares, which is not read");
  if (/^(#|:r)/.test(description)) {
    throw new Failure("the game ID holds a seed, not a board. Make the first click, then copy Game > Specific");
  }
  const [width, height] = [Number(columns), Number(rows)];
  checkSize(width, height);

  const [, x, y, masking, hex = ""] = BOARD.exec(description.slice(1)) ?? [];
  checkDigits("the game ID", hex, Math.ceil((width * height) / 4), /[^\da-f]/, "hex");
  const bytes = fromHex(hex);
  if (masking === "m") await applyMask(bytes, width * height, "show");
  const layout = layoutOf(width, height, (cell) => isBitSet(bytes, cell));

  // `nN`, `+N`, `pN` and `XnYn` are orders to the generator. They need not describe the board, so they cannot refute it.
  const option = (letter: string): number | undefined => {
    const [, digits] = new RegExp(`${letter}(\\d+)`).exec(letter === "n" ? options.toLowerCase() : options) ?? [];
    return digits === undefined ? undefined : Number(digits);
  };
  const [asked, ordered] = [option("n"), { x: option("X") ?? -1, y: option("Y") ?? -1 }];
  const click = x ? { x: Number(x), y: Number(y) } : layout[ordered.y]?.[ordered.x] === "." ? ordered : undefined;
  const clicked = click ? layout[click.y]?.[click.x] : ".";
  if (clicked !== ".") {
    throw new Failure(`the game ID is damaged: its first click ${x},${y} is ${clicked ? "a mine" : "off the board"}`);
  }
  const mines = countCells(layout, "*");
  if (masking === "m" && isScrambled(layout, click, asked)) {
    throw new Failure(`the game ID is damaged: a wrong digit has scrambled it into a board of ${mines} mines`);
  }
  const notes = (asked ?? mines) === mines ? [] : [`its parameters ask for ${asked} mines`];
  return { setup: { layout }, moves: click ? [cellName(click)] : [], notes };
}

const idTest = (lines: readonly string[]): ((line: string) => boolean) => {
  const isAlone = lines.filter((line) => line.trim() !== "").length === 1;
  return (line) => line.length < 5000 && isId(line, isAlone);
};

export const tatham: Importer = {
  name: "a Tatham game ID",
  recognizes: ({ lines, isBinary }) => !isBinary && lines.some(idTest(lines)),
  read: ({ lines }) => readIdLines(lines, idTest(lines), readId),
};

/** With the game's first reveal. It is masked if the puzzle could have made it, and otherwise plain. */
export const writeTatham: Exporter = async (game) => {
  const layout = placedMines(game);
  const [width, height] = [widthOf(layout), layout.length];
  const click = game.moves
    .map(splitMove)
    .flatMap(([verb, cell]) => (verb === "reveal" ? [coordinates(cell)] : []))
    .map(([x, y]) => ({ x, y }))
    .find(({ x, y }) => /\d/.test(game.rows[y]?.[x] ?? ""));

  const bytes = Uint8Array.from(packMines(layout, 8));
  const isMasked = isOpening(layout, click);
  if (isMasked) await applyMask(bytes, width * height, "hide");
  const hex = toHex(bytes).slice(0, Math.ceil((width * height) / 4));
  const start = click ? `${click.x},${click.y},` : "";
  return `${width}x${height}n${countCells(layout, "*")}:${start}${isMasked ? "m" : "u"}${hex}`;
};
