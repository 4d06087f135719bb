// Minesweeper Arbiter's replays. The format has no specification, and bytes of unknown meaning lie between its parts.
import { ByteReader } from "./byte-reader.js";
import { latin1 } from "./bytes.js";
import { type Importer, layoutWith } from "./importer.js";
import { isWholeMbf } from "./mbf.js";
import { type MouseCode, type MouseEvent, movesOf, withFirstPress } from "./mouse.js";

const LEVEL_OFFSET = 5;
const CUSTOM = 6;
const LEVELS: Record<number, readonly [width: number, height: number, mines: number]> = {
  3: [8, 8, 10],
  4: [16, 16, 40],
  5: [30, 16, 99],
};
const CODES: Record<number, MouseCode> = {
  1: "mv",
  3: "lc",
  5: "lr",
  9: "rc",
  11: "sc",
  17: "rr",
  21: "lr",
  33: "mc",
  65: "mr",
  145: "rr",
  193: "mr",
};
const MARKS_ON = 17;
const EVENT_BYTES = 8;
/** The unknown bytes between two parts are never near this many. */
const MAX_GAP = 1000;

/** `[LEVEL|START|END|B28T6.41]`: the 3BV follows the B, and the time the T. */
const RESULT = /\[\d\|[^\]]*\]/;

function readBoard(reader: ByteReader): string[] {
  reader.take(LEVEL_OFFSET);
  const level = LEVELS[reader.unsigned(1)];
  const [width, height, count] = level ?? [reader.unsigned(1) + 1, reader.unsigned(1) + 1, reader.unsigned(2)];
  const mines = Array.from({ length: count }, () => ({ y: reader.unsigned(1) - 1, x: reader.unsigned(1) - 1 }));
  return layoutWith(width, height, mines);
}

/** The bytes of the place and of the time are interleaved. The clock starts at second 1, and second 0 ends the list. */
function eventIn(bytes: Uint8Array): { kind: number; x: number; y: number; second: number } {
  const [kind = 0, xHigh = 0, secondLow = 0, xLow = 0, , yHigh = 0, secondHigh = 0, yLow = 0] = bytes;
  return { kind, x: xHigh * 256 + xLow, y: yHigh * 256 + yLow, second: secondHigh * 256 + secondLow };
}

function readEvents(reader: ByteReader, bytes: Uint8Array): MouseEvent[] {
  const startsList = (at: number): boolean => {
    const [first, next] = [eventIn(bytes.subarray(at)), eventIn(bytes.subarray(at + EVENT_BYTES))];
    return first.second === 1 && first.kind in CODES && next.kind in CODES;
  };
  for (let skipped = 0; !startsList(reader.at); skipped++) {
    if (skipped > MAX_GAP) throw reader.damaged("its mouse events are missing");
    reader.take(1);
  }

  const events: MouseEvent[] = [];
  for (;;) {
    const { kind, x, y, second } = eventIn(reader.take(EVENT_BYTES));
    if (second === 0) return events;
    const code = CODES[kind];
    if (!code) throw reader.unknownEvent(kind);
    events.push({ code, x, y });
  }
}

export const avf: Importer = {
  name: "an AVF replay",

  // There is no signature. The first byte is Arbiter's version, 35 to 52, which tells a file cut before its result.
  recognizes({ bytes }) {
    const [version = 0, level = 0] = [bytes[0], bytes[LEVEL_OFFSET]];
    if (!(level in LEVELS || level === CUSTOM) || isWholeMbf(bytes)) return false;
    return (version >= 35 && version <= 52 && bytes[2] !== 0) || RESULT.test(latin1(bytes, 0, 20_000 + MAX_GAP));
  },

  read({ bytes }) {
    const reader = new ByteReader(bytes, "the AVF replay");
    const layout = readBoard(reader);
    const result = RESULT.exec(latin1(bytes, reader.at, MAX_GAP));
    if (!result) throw reader.damaged("it is cut off after its mines, or their number is wrong");
    const marks = bytes[reader.at + result.index - 2] === MARKS_ON;
    reader.take(result.index + result[0].length);

    const events = readEvents(reader, bytes);
    // The checksum comes soon after the true end of the events.
    if (!latin1(bytes, reader.at, MAX_GAP).includes("cs="))
      throw reader.damaged("it is cut off, or its events stop early");
    const moves = movesOf(layout, withFirstPress(events), { side: 16, marks });
    return [{ setup: { layout }, moves, threeBV: Number(/\|B(\d+)T/.exec(result[0])?.[1] ?? 0) }];
  },
};
