// Metasweeper's replays, versions 0 to 4.
import { ByteReader } from "./byte-reader.js";
import { isBitSet } from "./bytes.js";
import { type Importer, layoutOf } from "./importer.js";
import { isWholeMbf } from "./mbf.js";
import { checkMode } from "./modes.js";
import { type MouseCode, type MouseEvent, movesOf, withFirstPress } from "./mouse.js";

/** By number, from 1. */
const MOUSE: readonly MouseCode[] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"];
/** Bits of the second byte. */
const SUMMARY = { won: 0x80, converted: 0x08, unused: 0x07 };
const EVENT = { end: 0, firstState: 81, firstDrawing: 100, numberMetric: 200, textMetric: 201, pause: 255 };
/** In place of a distance. */
const OFF_BOARD = -0x8000;

interface Header {
  readonly version: number;
  readonly summary: number;
  readonly height: number;
  readonly width: number;
  readonly mines: number;
  readonly side: number;
  readonly mode: number;
  readonly threeBV: number;
}

function readHeader(reader: ByteReader): Header {
  const [version, summary] = [reader.unsigned(1), reader.unsigned(1)];
  // The settings. By the specification a bit here turns question marks off, but the program leaves it clear and has none.
  if (version >= 3) reader.take(1);
  return {
    version,
    summary,
    height: reader.unsigned(1),
    width: reader.unsigned(1),
    mines: reader.unsigned(2),
    side: reader.unsigned(1),
    mode: reader.unsigned(2),
    threeBV: reader.unsigned(2),
  };
}

/** Times, and the names of the program, the player, the country and the device. */
function skipDetails(reader: ByteReader, { version, summary }: Header): void {
  if (version < 4) {
    reader.take(3);
    reader.skipTexts(version < 2 ? 7 : 8);
  } else {
    reader.take(22);
    reader.skipTexts(summary & SUMMARY.converted ? 6 : 4);
    reader.take(reader.unsigned(2));
  }
}

/** Up to version 3, each event has its time and its place. The list ends with 0 before a checksum, or with 255. */
function readAbsoluteEvents(reader: ByteReader): MouseEvent[] {
  const events: MouseEvent[] = [];
  for (let kind = reader.unsigned(1); kind !== 255; kind = reader.unsigned(1)) {
    if (kind === EVENT.end) {
      reader.take(32);
      break;
    }
    const code = MOUSE[kind - 1];
    if (!code) throw reader.unknownEvent(kind);
    reader.take(3);
    events.push({ code, x: reader.unsigned(2), y: reader.unsigned(2) });
  }
  return events;
}

/** In version 4, each event has its distance from the last, and events of other kinds stand between. */
function readRelativeEvents(reader: ByteReader): MouseEvent[] {
  // The names of the player's own metrics.
  reader.skipTexts(reader.unsigned(2));
  let place = { x: 0, y: 0 };
  const events: MouseEvent[] = [];
  for (let kind = reader.unsigned(1); kind !== EVENT.end; kind = reader.unsigned(1)) {
    const code = MOUSE[kind - 1];
    if (code) {
      reader.take(1);
      const [right, down] = [reader.signed(2), reader.signed(2)];
      if (right !== OFF_BOARD) place = { x: place.x + right, y: place.y + down };
      events.push(right === OFF_BOARD ? { code, x: -1, y: -1 } : { code, ...place });
    } else if (kind === EVENT.pause) reader.take(2);
    else if (kind === EVENT.numberMetric) reader.take(11);
    else if (kind === EVENT.textMetric) {
      reader.take(3);
      reader.skipTexts(1);
    } else if (kind >= EVENT.firstState && kind < EVENT.numberMetric) reader.take(kind < EVENT.firstDrawing ? 1 : 3);
    else throw reader.unknownEvent(kind);
  }
  // The checksum.
  reader.take(reader.unsigned(2));
  return events;
}

const SUBJECT = "the EVF replay";
const HEADER_BYTES = 12;

export const evf: Importer = {
  name: "an EVF replay",

  // There is no signature, so a file is taken for one when the numbers of its header make sense.
  recognizes({ bytes }) {
    if (bytes.length < HEADER_BYTES || isWholeMbf(bytes)) return false;
    const { version, summary, width, height, mines, side, mode } = readHeader(new ByteReader(bytes, SUBJECT));
    const isKnownMode = mode < 256 || mode === 0xffff;
    return version <= 4 && !(summary & SUMMARY.unused) && mines < width * height && side >= 5 && isKnownMode;
  },

  read({ bytes }) {
    const reader = new ByteReader(bytes, SUBJECT);
    const header = readHeader(reader);
    const { version, summary, width, height, mines, side, mode, threeBV } = header;
    checkMode(mode);
    skipDetails(reader, header);
    const bits = reader.take(Math.ceil((width * height) / 8));
    const layout = layoutOf(width, height, (cell) => isBitSet(bits, cell));

    const events = version < 4 ? readAbsoluteEvents(reader) : readRelativeEvents(reader);
    // Without this, an event that damage has made into an end mark would pass for a shorter game.
    if (reader.remaining > 1) throw reader.damaged(`${reader.remaining} bytes follow its end`);
    const moves = movesOf(layout, withFirstPress(events), { side, marks: false });
    const outcome = summary & SUMMARY.won ? ({ status: "won", evidence: "it records a win" } as const) : undefined;
    return [{ setup: { layout }, moves, mines, threeBV, outcome }];
  },
};
