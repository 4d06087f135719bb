// Viennasweeper's replays, versions 1 and 2: a header of section sizes, then the sections.
import { Failure } from "../failure.js";
import { ByteReader } from "./byte-reader.js";
import { latin1 } from "./bytes.js";
import type { Point } from "./cells.js";
import { type Importer, layoutWith, type Outcome, type Reading } from "./importer.js";
import { checkMode } from "./modes.js";
import { type MouseCode, type MouseEvent, movesOf, withFirstPress } from "./mouse.js";

const SUBJECT = "the RMV replay";
const MOUSE: Record<number, MouseCode> = { 1: "mv", 2: "lc", 3: "lr", 4: "rc", 5: "rr", 6: "mc", 7: "mr" };
const ENDINGS: Record<number, Outcome | undefined> = {
  15: { status: "lost", evidence: "it records a loss" },
  16: { status: "won", evidence: "it records a win" },
  17: undefined,
};
const EVENT = { newTimestamp: 0, firstDrawing: 9, opensZero: 18, opensEight: 26, lastDrawing: 27, shortMove: 28 };
/** Version 1 measures from the corner of the window, and this is where the board lies in it. */
const BOARD_IN_WINDOW: Point = { x: 12, y: 56 };

const readCell = (reader: ByteReader): Point => ({ x: reader.unsigned(1), y: reader.unsigned(1) });
const readCells = (reader: ByteReader): Point[] => Array.from({ length: reader.unsigned(2) }, () => readCell(reader));

type Section = "result" | "board" | "flags" | "properties" | "events";

function readSections(reader: ByteReader, version: number): Record<Section, Uint8Array> {
  // The program's number and version, then the file's size.
  reader.take(version === 1 ? 4 : 6);
  const sizes = {
    result: version === 1 ? reader.unsigned(2) : 0,
    program: reader.unsigned(2),
    player: reader.unsigned(2),
    board: reader.unsigned(2),
    flags: reader.unsigned(2),
    properties: reader.unsigned(2),
    extensions: version === 2 ? reader.unsigned(2) : 0,
    events: reader.unsigned(4),
    checksum: reader.unsigned(2),
  };
  const sections = Object.entries(sizes).map(([name, size]) => [name, reader.take(size)]);
  return Object.fromEntries(sections);
}

function readBoard(reader: ByteReader): string[] {
  // When the board was made.
  reader.take(4);
  return layoutWith(reader.unsigned(1), reader.unsigned(1), readCells(reader));
}

/** Between the mouse events stands what the program drew in answer. */
function readEvents(
  reader: ByteReader,
  version: number,
): Pick<Reading, "outcome" | "shown"> & { events: MouseEvent[] } {
  const origin = version === 1 ? BOARD_IN_WINDOW : { x: 0, y: 0 };
  const events: MouseEvent[] = [];
  const shown: (Point & { number: number })[] = [];
  for (;;) {
    const kind = reader.unsigned(1);
    const code = MOUSE[kind];
    if (kind in ENDINGS) return { events, shown, outcome: ENDINGS[kind] };
    if (code) {
      // The time, and which buttons are down.
      reader.take(4);
      events.push({ code, x: reader.signed(2) - origin.x, y: reader.signed(2) - origin.y });
    } else if (kind >= EVENT.firstDrawing && kind <= EVENT.lastDrawing) {
      const cell = readCell(reader);
      if (kind >= EVENT.opensZero && kind <= EVENT.opensEight) shown.push({ ...cell, number: kind - EVENT.opensZero });
    } else if (kind === EVENT.newTimestamp && version === 1) reader.take(4);
    // Every press and release has its own place, so a move need not be followed.
    else if (kind === EVENT.shortMove && version === 2) reader.take(2);
    else throw reader.unknownEvent(kind);
  }
}

export const rmv: Importer = {
  name: "an RMV replay",
  recognizes: ({ bytes }) => latin1(bytes, 0, 4) === "*rmv",

  read({ bytes }) {
    const reader = new ByteReader(bytes, SUBJECT);
    reader.take(4);
    const version = reader.unsigned(2);
    if (version !== 1 && version !== 2) throw new Failure(`${SUBJECT} is of version ${version}; 1 and 2 are read`);
    const sections = readSections(reader, version);
    const open = (section: Section): ByteReader =>
      new ByteReader(sections[section], `the ${section} section of ${SUBJECT}`);

    const [marks, , mode = 0, , low = 0, high = 0, squareSize] = sections.properties;
    checkMode(mode);
    const side = version === 1 ? 16 : squareSize;
    if (!side) throw reader.damaged("it does not give the size of a cell");
    const result = latin1(sections.result, 0, sections.result.length);
    const threeBV = version === 1 ? Number(/#3BV:(\d+)#/.exec(result)?.[1] ?? 0) : high * 256 + low;

    const layout = readBoard(open("board"));
    const flags = sections.flags.length > 0 ? readCells(open("flags")) : [];
    const flagging = flags.map(({ x, y }): MouseEvent => ({ code: "pf", x: x * side, y: y * side }));
    const { events, ...recorded } = readEvents(open("events"), version);
    const moves = movesOf(layout, withFirstPress([...flagging, ...events]), { side, marks: Boolean(marks) });
    return [{ setup: { layout }, moves, threeBV, ...recorded }];
  },
};
