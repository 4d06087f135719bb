// A board in a Discord message: each cell is an emoji, behind a spoiler unless it starts open.
import { Failure } from "../failure.js";
import { LIMITS } from "../mirror/internal.js";
import { type Exporter, placedMines } from "./exporter.js";
import { checkBoardCount, type Importer, type Reading } from "./importer.js";
import { counterOf } from "./rows.js";
import { readTitles } from "./table/claims.js";
import { plainText, symbolOf } from "./table/symbols.js";
import { readCells } from "./table/table.js";

const SPOILER = /\|\|([^|]*)\|\|/g;
/** A spoiler; or in the open, an emoji by name or one character. */
const CELL = /\|\|([^|]*)\|\||<a?:\w+:\d+>|:\w+:|\S/gu;
const STARTS_WITH_EMOJI = /^[^|]*\|\| ?(<?:\w+:|\d\uFE0F?\u20E3|💣|💥) ?\|\|/u;
/** Squares of any color stand for a zero. */
const BLANK = /^(\w*square\w*|blank|[⬛◼▪▫◽◾🟥-🟫\u2800])$/u;
const MAX_MESSAGE = 2000;
/** The widest row is shorter, even in a server's own emoji. */
const MAX_LINE = 10_000;

interface Row {
  readonly number: number;
  readonly cells: readonly { readonly symbol: string; readonly isOpen: boolean }[];
}

function cellsOn(line: string): Row["cells"] {
  return [...line.matchAll(CELL)].map(([whole, spoiled]) => {
    const name = (spoiled ?? whole)
      .replaceAll(/[`\\]/g, "")
      .trim()
      .replace(/^<?a?:(\w+):(\d+>)?$/, "$1");
    const symbol = symbolOf(BLANK.test(name) ? "" : name);
    return { symbol: symbol === "" || symbol === "." ? "0" : symbol, isOpen: spoiled === undefined };
  });
}

const outsideSpoilers = (line: string): string => line.replace(SPOILER, "");
const hasSpoilers = (line: string): boolean => line.includes("||") && !outsideSpoilers(line).includes("|");
const hasWords = (line: string): boolean =>
  /\p{L}{2}|```/u.test(line.replace(/\|\|[^|]*(\|\||$)|<?a?:\w+:(\d+>)?/g, ""));

function readBoard(rows: readonly Row[], titles: readonly string[]): Reading {
  const cells = rows.map((row) => ({ number: row.number, fields: row.cells.map(({ symbol }) => symbol) }));
  const table = readCells(cells, readTitles(titles));
  if (table.total !== undefined) throw new Failure("the spoilers hold flags or hidden cells, and not the board itself");
  const layout = table.rows.map((row) => row.replace(/\d/g, "."));
  const numberAt = counterOf(layout, "*");
  const position = rows.map(({ cells }, y) =>
    cells.map(({ isOpen }, x) => (isOpen && layout[y]?.[x] === "." ? numberAt({ x, y }) : "#")).join(""),
  );
  const hasOpenCells = /\d/.test(position.join(""));
  return { setup: hasOpenCells ? { layout, position } : { layout }, notes: table.notes };
}

export const discord: Importer = {
  name: "a Discord message",
  // In a table, `||` is an empty cell, and other bars stand alone.
  recognizes({ lines, isBinary }) {
    const barred = isBinary ? [] : lines.filter((line) => line.includes("|"));
    return barred.some((line) => STARTS_WITH_EMOJI.test(line)) || (barred.length > 0 && barred.every(hasSpoilers));
  },

  read({ lines }) {
    const boards: { rows: Row[]; titles: string[] }[] = [{ rows: [], titles: [] }];
    for (const [index, line] of lines.map(plainText).entries()) {
      const board = boards.at(-1);
      if (!board || line.trim() === "") continue;
      if (line.length > MAX_LINE || board.rows.length > LIMITS.side) {
        throw new Failure(`line ${index + 1}: the board is too large; each side must be 1 to ${LIMITS.side}`);
      }
      if (!hasWords(line)) board.rows.push({ number: index + 1, cells: cellsOn(line.replace(/^> /, "")) });
      else if (hasSpoilers(line))
        throw new Failure(`line ${index + 1} has both words and cells. Put the words on a line of their own`);
      else if (board.rows.length === 0) board.titles.push(line);
      else checkBoardCount(boards.push({ rows: [], titles: [line] }) - 1);
    }
    return boards.filter(({ rows }) => rows.length > 0).map(({ rows, titles }) => readBoard(rows, titles));
  },
};

/** While the game is on, its open cells are left in the open, so that the reader has a start. */
export const writeDiscord: Exporter = (game, { warn }) => {
  const layout = placedMines(game);
  const numberAt = counterOf(layout, "*");
  const cell = (x: number, y: number): string => {
    const emoji = layout[y]?.[x] === "*" ? "💣" : `${numberAt({ x, y })}\uFE0F\u20E3`;
    return game.status === "playing" && /\d/.test(game.rows[y]?.[x] ?? "") ? emoji : `||${emoji}||`;
  };
  const message = layout.map((row, y) => [...row].map((_, x) => cell(x, y)).join("")).join("\n");
  const { length } = [...message];
  if (length > MAX_MESSAGE)
    warn(`This is ${length} characters, and a Discord message holds ${MAX_MESSAGE}. Send it in parts.`);
  return message;
};
