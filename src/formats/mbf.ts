import { Failure } from "../compiler/failure.js";
import { cellName, type Point } from "./cells.js";
import { checkSize, type Importer, layoutOf } from "./importer.js";

const HEADER_BYTES = 4;

/** A byte each of width and height, a 16-bit mine count, then an x byte and a y byte for each mine. */
function parse(bytes: Uint8Array): { width: number; height: number; count: number; size: number; mines: Point[] } {
  const [width = 0, height = 0, high = 0, low = 0] = bytes;
  const count = high * 256 + low;
  const size = HEADER_BYTES + 2 * count;
  const mines: Point[] = [];
  for (let at = HEADER_BYTES; at + 1 < Math.min(size, bytes.length); at += 2) {
    mines.push({ x: bytes[at] ?? 0, y: bytes[at + 1] ?? 0 });
  }
  return { width, height, count, size, mines };
}

/** The Minesweeper Board Format, which Arbiter saves as `.abf`. */
export const mbf: Importer = {
  name: "an MBF or ABF board",

  // The format has no signature, so a file is taken for one when its numbers agree with each other.
  recognizes({ bytes, isBinary }) {
    const { width, height, count, size, mines } = parse(bytes);
    if (width * height === 0 || count > width * height) return false;
    return bytes.length === size || (isBinary && mines.every(({ x, y }) => x < width && y < height));
  },

  read({ bytes }) {
    const { width, height, count, size, mines } = parse(bytes);
    if (bytes.length < HEADER_BYTES) throw new Failure("the MBF board is cut off before its mine count");
    if (bytes.length !== size) {
      const fault = bytes.length < size ? "is cut off" : "goes on past its last mine";
      throw new Failure(`the MBF board ${fault}: ${count} mines take ${size} bytes, and it has ${bytes.length}`);
    }
    checkSize(width, height);

    const cells = new Set<number>();
    for (const { x, y } of mines) {
      if (x >= width || y >= height) {
        throw new Failure(`the mine at ${cellName({ x, y })} is off the ${width}×${height} board`);
      }
      if (cells.has(y * width + x)) throw new Failure(`the mine at ${cellName({ x, y })} is listed twice`);
      cells.add(y * width + x);
    }
    return [{ layout: layoutOf(width, height, (cell) => cells.has(cell)), moves: [] }];
  },
};
