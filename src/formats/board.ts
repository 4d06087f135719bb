// Metasweeper's `.board`: `key: value` lines, then the mines under `[real]`, what the player sees under `[view]`, or both.
import { Failure } from "../failure.js";
import { checkBoardCount, counted, excerpt, type Importer, NeedsMineTotal, type Reading } from "./importer.js";
import { type Claims, readTitles } from "./table/claims.js";
import type { Line, Row } from "./table/shapes.js";
import { plainText } from "./table/symbols.js";
import { checkShape, readCells } from "./table/table.js";

const SECTION = /^\[(real|view)\]$/i;
/** Between the rows, a `#` is a wrong flag. A comment has a space or a word after it. */
const REMARK = /^#(\s|.*[a-z])|^[\w ]+:/;

/** The symbols of a view, in text and in emoji, and ours for them. A question mark guards no cell. */
const SHOWN = new Map([
  ...[..."012345678"].map((digit) => [digit, digit] as const),
  ...Object.entries({ U: "#", "?": "#", F: "F", X: "X", "@": "*", "#": "W" }),
  ...Object.entries({ "⬜": "#", "❓": "#", "🚩": "F", "💥": "X", "💣": "*", "❌": "W" }),
]);

interface Parts {
  readonly keys: string[];
  readonly sections: Map<string, Row[]>;
}

/** A key after a section, or a section that comes again, starts the next board. */
function partsOf(lines: readonly Line[]): Parts[] {
  let parts: Parts = { keys: [], sections: new Map() };
  const boards = [parts];
  let rows: Row[] | undefined;
  for (const { number, text } of lines) {
    const section = SECTION.exec(text)?.[1]?.toLowerCase();
    if (parts.sections.has(section ?? "") || (rows && /^rows ?:/i.test(text))) {
      [parts, rows] = [{ keys: [], sections: new Map() }, undefined];
      checkBoardCount(boards.push(parts));
    }
    if (section) {
      rows = [];
      parts.sections.set(section, rows);
    } else if (/^(rows|columns|mines) ?:/i.test(text)) parts.keys.push(text);
    else if (!REMARK.test(text)) rows?.push({ number, fields: [...text.replace(/\s/g, "")] });
  }
  return boards.filter(({ sections }) => sections.size > 0);
}

function readView(rows: readonly Row[], claims: Claims): string[] {
  checkShape(rows, claims);
  return rows.map(({ number, fields }) => {
    const stray = fields.find((symbol) => !SHOWN.has(symbol.toUpperCase()));
    if (stray) throw new Failure(`line ${number}: ${excerpt(stray)} is not a cell of a [view]`);
    return fields.map((symbol) => SHOWN.get(symbol.toUpperCase())).join("");
  });
}

function readBoard({ keys, sections }: Parts, total: number | undefined): Reading {
  const claims = readTitles(keys);
  const [real, view] = [sections.get("real"), sections.get("view")];
  const layout = real && readCells(real, claims).rows.map((row) => row.replace(/\d/g, "."));
  const position = view && readView(view, claims);
  if (layout) return { setup: position ? { layout, position } : { layout } };

  const mines = claims.mines ?? total;
  if (mines === undefined) throw new NeedsMineTotal("has a [view], and no mine total. Give it a line mines: N");
  const shown = position ?? [];
  const lost = shown.join("").replace(/[^X*W]/g, "").length;
  const notes = lost > 0 ? [`${counted(lost, "cell")} that the loss showed hidden again`] : [];
  return { setup: { position: shown.map((row) => row.replace(/[X*]/g, "#").replaceAll("W", "F")), mines }, notes };
}

export const board: Importer = {
  name: "a Metasweeper board",
  recognizes: ({ lines, isBinary }) => !isBinary && lines.some((line) => SECTION.test(line.trim())),
  read({ lines, mines }) {
    const written = lines.map((text, index) => ({ number: index + 1, text: plainText(text).trim() }));
    return partsOf(written.filter(({ text }) => text !== "")).map((parts) => readBoard(parts, mines));
  },
};
