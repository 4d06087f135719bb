// Boards in square brackets, as JSON, Python and NumPy write them.
import { Failure } from "../../failure.js";
import type { Line } from "./shapes.js";
import { isOneCell, plainText } from "./symbols.js";

interface List {
  readonly number: number;
  readonly items: (List | Line)[];
}

const TOKEN = /\n|[[\]]|"(?:[^"\\\n]|\\.){0,2000}"|'[^'\n]{0,2000}'|\/\/.*|[^\s,[\]]+/g;
/** A list of lists, of quoted texts, or of several cells. `[*]` and `[Expert]` are not. */
const LIST_START = /\[\s{0,200}(?:["'[]|(?:[^\s,[\]]{1,3}|null|none|true|false)(?:,| {1,9}[^\s\]]{1,2}[\s\]]))/gi;
/** A list of boards, each a list of rows, each a list of cells. */
const MAX_DEPTH = 3;

/** Room for the most boards, each of the greatest height. */
const MAX_TABLE_LINES = 110_000;

const tooManyLines = (): Failure => new Failure(`too many lines for a grid; the limit is ${MAX_TABLE_LINES}`);

const isList = (item: List | Line): item is List => "items" in item;

function unquote(token: string, number: number): Line {
  if (!/^(["']).*\1$/.test(token)) return { number, text: token };
  const text = token
    .slice(1, -1)
    .replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  return { number, text: plainText(text), isQuoted: true };
}

/** The list that opens at `start`, on line `first`. */
function readList(text: string, start: number, first: number): { list: List; end: number; number: number } {
  const open: List[] = [];
  let number = first;
  TOKEN.lastIndex = start;
  for (let found = TOKEN.exec(text); found; found = TOKEN.exec(text)) {
    const [token] = found;
    if (token === "\n") number++;
    else if (token === "[") {
      const list: List = { number, items: [] };
      open.at(-1)?.items.push(list);
      if (open.push(list) > MAX_DEPTH)
        throw new Failure(`line ${number}: the lists are nested too deeply to be a board`);
    } else if (token === "]") {
      const list = open.pop();
      if (list && open.length === 0) return { list, end: TOKEN.lastIndex, number };
    } else if (!token.startsWith("//")) open.at(-1)?.items.push(unquote(token, number));
  }
  throw new Failure(`line ${first}: the list is cut off before its closing ]`);
}

/** `["*", "."]` on one line is a row of cells. Otherwise each text is a row, as in a `layout`. */
function isRowOfCells({ items }: List): boolean {
  const isColumn = items.length > 1 && items.every((item, at) => item.number !== items[at - 1]?.number);
  return !isColumn && items.every((item) => !isList(item) && (!item.isQuoted || isOneCell(item.text.trim())));
}

function rowOf({ number, items }: List): Line {
  const cells = items.map((item) => (isList(item) ? "[" : item.text.trim()));
  return { number, text: cells.join(","), cells };
}

/** A board between two breaks, or several. */
function boardsIn(list: List): Line[] {
  const isRow = (item: List): boolean =>
    item.items.every((cell) => !isList(cell) && (!cell.isQuoted || isOneCell(cell.text)));
  const edge: Line = { number: list.number, text: "", isBreak: true };
  const rows = list.items.flatMap((item) => {
    if (!isList(item)) return [{ ...item, isQuoted: true }];
    return isRow(item) ? [rowOf(item)] : boardsIn(item);
  });
  return [edge, ...rows, edge];
}

/** Numbers the lines, and turns each list into its rows. The text round a list stays, since it may give a size. */
export function unpackLists(lines: readonly string[]): Line[] {
  if (lines.length > MAX_TABLE_LINES) throw tooManyLines();
  const text = plainText(lines.join("\n"));
  const unpacked: Line[][] = [];
  let [at, number] = [0, 1];
  const keepUpTo = (end: number, isBesideList: boolean): void => {
    const parts = text.slice(at, end).split("\n");
    const kept = parts.map((part, index) => ({ number: number + index, text: part }));
    unpacked.push(isBesideList ? kept.filter((line) => /[\p{L}\d*]/u.test(line.text)) : kept);
    number += parts.length - 1;
  };

  LIST_START.lastIndex = 0;
  for (let found = LIST_START.exec(text); found; found = LIST_START.exec(text)) {
    keepUpTo(found.index, true);
    const read = readList(text, found.index, number);
    unpacked.push(isRowOfCells(read.list) ? [rowOf(read.list)] : boardsIn(read.list));
    if (unpacked.length > MAX_TABLE_LINES) throw tooManyLines();
    [at, number] = [read.end, read.number];
    LIST_START.lastIndex = at;
  }
  keepUpTo(text.length, at > 0);
  return unpacked.flat();
}
