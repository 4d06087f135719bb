// The Raw Video Format: `Key: value` lines, the board, and everything the player's mouse did.
import { Failure } from "../failure.js";
import { checkBoardCount, checkSize, excerpt, type Importer, type Outcome, type Reading } from "./importer.js";
import { type MouseCode, type MouseEvent, movesOf } from "./mouse.js";

const FIELD = /^([a-z]\w*) ?: ?(.*)$/;
/** `TIME CODE`, and for most codes `[COLUMN ROW] (X Y)`. Lines of other shapes report results. */
const EVENT = /^(-?\d+(?:[.,]\d+)?) ([lrm][cr]|mv|sc|mt)\b(.*)$/;
const PIXELS = /\( ?(-?\d+(?:\.\d+)?) (-?\d+(?:\.\d+)?) ?\)/;
const SCROLL = /^\S+ s[xy]\b/;
const ENDING = /^(?:[\d.,]+ )?(won|lost|blast|boom)\b/;
const ROW = /^[*0-8.]+$/;

/** Settings under which the mouse follows rules that the model does not have. */
const CHEATS = ["ElmarTechnique", "NonoMouse", "SuperFlag"];
/** These describe one game, so they do not carry over to a further board. */
const RESULTS = ["status", "time", "bbbv"];
/** Some programs start their clock at one second, so a whole replay can end that much before its `Time`. */
const CLOCK_SLACK = 1.1;

type Header = Map<string, string>;

interface Line {
  readonly number: number;
  readonly text: string;
}

/** One `Board:` with the header that holds for it, and the lines up to the next header or board. */
interface Part {
  readonly header: Header;
  readonly body: Line[];
}

const decimal = (text = ""): number => Number.parseFloat(text.replace(",", "."));

/** A file may hold whole replays one after another, or several boards under one header. */
function partsOf(lines: readonly string[]): Part[] {
  const parts: Part[] = [];
  let fields: Header = new Map();
  for (const [index, line] of lines.entries()) {
    const text = line.trim().replace(/\s+/g, " ").toLowerCase();
    const [, key, value = ""] = FIELD.exec(text) ?? [];
    const previous = parts.at(-1);
    if (key === "board" && value === "") {
      const inherited = fields.has("rawvf_version") ? [] : [...(previous?.header ?? [])];
      // The results in a header that serves several boards could be those of any.
      if (fields.size === 0) for (const result of RESULTS) previous?.header.delete(result);
      const header = new Map([...inherited.filter(([name]) => !RESULTS.includes(name)), ...fields]);
      checkBoardCount(parts.push({ header, body: [] }));
      fields = new Map();
    } else if (key === undefined) {
      if (text !== "") previous?.body.push({ number: index + 1, text });
    } else if (key !== "events") fields.set(key, value);
  }
  const last = parts.at(-1);
  if (!last || fields.has("rawvf_version") || fields.has("width")) {
    throw new Failure('the replay is cut off before its "Board:" line');
  }
  return parts.with(-1, { ...last, header: new Map([...fields, ...last.header]) });
}

function wholeNumber(header: Header, key: string): number | undefined {
  const value = header.get(key.toLowerCase());
  if (!value) return undefined;
  if (/^\d+$/.test(value)) return Number(value);
  throw new Failure(`the replay's ${key} is ${excerpt(value)}, not a whole number`);
}

const isOn = (header: Header, key: string): boolean => /^(on|true|yes|1)$/.test(header.get(key.toLowerCase()) ?? "");

function readBoard({ header, body }: Part): string[] {
  const [width, height] = [wholeNumber(header, "Width"), wholeNumber(header, "Height")];
  if (width === undefined || height === undefined) throw new Failure("the replay does not give its Width and Height");
  checkSize(width, height);

  const rows = body.slice(0, height);
  const odd = rows.find(({ text }) => text.length !== width || !ROW.test(text));
  if (odd) {
    const fault = odd === body.at(-1) ? "is cut off" : "is damaged";
    throw new Failure(
      `line ${odd.number}: the replay ${fault}: ${excerpt(odd.text)} is not a row of ${width} cells, * or 0`,
    );
  }
  if (rows.length < height) throw new Failure(`the replay is cut off: its board has ${rows.length} of ${height} rows`);
  const next = body[height];
  if (next?.text.length === width && ROW.test(next.text)) {
    throw new Failure(`line ${next.number}: the replay is damaged: its board has more rows than its Height, ${height}`);
  }
  return rows.map(({ text }) => text.replace(/[^*]/g, "."));
}

function readEvents(lines: readonly Line[]): (MouseEvent & { time: number })[] {
  return lines.flatMap(({ number, text }) => {
    const [, time, code] = EVENT.exec(text) ?? [];
    const [, x, y] = PIXELS.exec(text) ?? [];
    if (code && (x || code === "mt"))
      return [{ time: decimal(time), code: code as MouseCode, x: Number(x), y: Number(y) }];
    if (code) throw new Failure(`line ${number}: the event ${excerpt(text)} is cut off before its (X Y)`);
    if (x && !SCROLL.test(text))
      throw new Failure(`line ${number}: ${excerpt(text)} is not a mouse event that is known`);
    return [];
  });
}

function readOutcome(header: Header, lines: readonly Line[], lastTime: number): Outcome | undefined {
  const [status = "", time] = [header.get("status"), decimal(header.get("time"))];
  const evidence = `its Status is ${excerpt(status)}`;
  if (/^w[oi]n/.test(status)) return { status: "won", evidence };
  if (/^(los[tse]|blast|boom)/.test(status)) return { status: "lost", evidence };

  const ending = lines.findLast(({ text }) => ENDING.test(text));
  if (ending) {
    return {
      status: ending.text.includes("won") ? "won" : "lost",
      evidence: `line ${ending.number} says ${excerpt(ending.text)}`,
    };
  }
  const stopsEarly = time - lastTime > CLOCK_SLACK;
  return stopsEarly
    ? { status: "over", evidence: `its Time is ${time} s and its events stop at ${lastTime} s` }
    : undefined;
}

function readPart(part: Part): Reading {
  const { header, body } = part;
  const layout = readBoard(part);
  const lines = body.slice(layout.length);
  const board = { setup: { layout }, mines: wholeNumber(header, "Mines"), threeBV: wholeNumber(header, "BBBV") };
  if (lines.length === 0) return board;

  const cheat = CHEATS.find((key) => isOn(header, key));
  if (cheat)
    throw new Failure(
      `the replay has ${cheat} on, so its mouse follows other rules. For the board alone, delete its events`,
    );
  const events = readEvents(lines);
  const moves = movesOf(layout, events, {
    side: wholeNumber(header, "SquareSize") || 16,
    marks: isOn(header, "Marks") || isOn(header, "QuestionMarks"),
    superClick: isOn(header, "SuperClick"),
  });
  return { ...board, moves, outcome: readOutcome(header, lines, events.at(-1)?.time ?? 0) };
}

export const rawvf: Importer = {
  name: "a RAWVF replay",
  recognizes({ lines }) {
    const has = (field: RegExp): boolean => lines.some((line) => field.test(line.trim()));
    return has(/^rawvf_version\s*:/i) || (has(/^width\s*:\s*\d/i) && has(/^board\s*:$/i));
  },
  read: ({ lines }) => partsOf(lines).map(readPart),
};
