import { Failure } from "../../compiler/index.js";
import { checkBoardCount, checkSize, excerpt, type Importer } from "./importer.js";

const MINE = /[*BMX💣]/iu;
const SAFE = /[._\-0-8⬜]/u;
/** What may stand between cells: padding, and the marks of a spreadsheet, a table or a JSON array. */
const BETWEEN = /[\s,;|"'[\]]|\uFE0F/gu;
/** The kata's `ROWS COLUMNS`. */
const SIZE = /^\s*(\d+)[\s,;]+(\d+)[\s,;]*$/;

interface Line {
  readonly number: number;
  readonly text: string;
}

const isCell = (symbol: string): boolean => MINE.test(symbol) || SAFE.test(symbol);
const symbolsOf = (text: string): string[] => [...text.slice(0, 2000).replace(BETWEEN, "")];
const isComment = (text: string): boolean => /^\s*(# |\/\/|```)/.test(text);

/** A title has a word that no row could be. A row with a slip in it has none, so it is reported and not skipped. */
const isTitle = (text: string): boolean =>
  isComment(text) ||
  (/\p{L}{2}/u.test(text) && symbolsOf(text).filter((each) => /\p{L}/u.test(each) && !isCell(each)).length > 1);

const isRow = (text: string): boolean => symbolsOf(text).length > 0 && symbolsOf(text).every(isCell);

function readRows(lines: readonly Line[], spacesAreCells: boolean): string[] {
  const rows = lines.map(({ text }) =>
    spacesAreCells ? [...text.slice(0, 2000).replaceAll(" ", ".")] : symbolsOf(text),
  );
  const width = rows[0]?.length ?? 0;
  lines.forEach(({ number }, index) => {
    const row = rows[index] ?? [];
    const stray = row.find((symbol) => !isCell(symbol));
    if (stray)
      throw new Failure(`line ${number}: ${excerpt(stray)} is not a cell. Write * for a mine and . for a safe cell`);
    if (row.length === width) return;
    const fault =
      index === lines.length - 1 && row.length < width ? "the grid is cut off" : "the rows differ in length";
    throw new Failure(`line ${number}: ${fault}: this row has ${row.length} cells, and the first has ${width}`);
  });
  checkSize(width, rows.length);

  const symbols = rows.flat().join("");
  if (/[1-8]/.test(symbols) && !MINE.test(symbols)) {
    throw new Failure(
      `line ${lines[0]?.number}: the grid has numbers but no mine. If 1 stands for a mine, write * instead`,
    );
  }
  return rows.map((row) => row.map((symbol) => (MINE.test(symbol) ? "*" : ".")).join(""));
}

/** Cuts lines into runs, each from one heading to the next. Lines before the first heading are a run without one. */
function sections(lines: readonly Line[], isHeading: (text: string) => boolean): { heading?: Line; body: Line[] }[] {
  const found: { heading?: Line; body: Line[] }[] = [{ body: [] }];
  for (const line of lines) {
    if (isHeading(line.text)) found.push({ heading: line, body: [] });
    else found.at(-1)?.body.push(line);
  }
  return found;
}

/** Each grid follows its size line, and `0 0` ends the file. */
function readKata(lines: readonly Line[], spacesAreCells: boolean): string[][] {
  const layouts: string[][] = [];
  for (const { heading, body } of sections(lines, (text) => SIZE.test(text)).slice(1)) {
    const [, height = 0, width = 0] = SIZE.exec(heading?.text ?? "")?.map(Number) ?? [];
    if (height === 0 && width === 0) break;
    checkSize(width, height);
    const layout = body.length > 0 ? readRows(body, spacesAreCells) : [];
    if (layout.length !== height || layout[0]?.length !== width) {
      const found = `${layout.length} rows of ${layout[0]?.length ?? 0}`;
      const fault = layout.length < height ? "is cut off, or its size is wrong" : "does not match its size";
      throw new Failure(
        `line ${heading?.number}: the grid ${fault}: it says ${height} rows of ${width}, and has ${found}`,
      );
    }
    checkBoardCount(layouts.push(layout));
  }
  return layouts;
}

/** Rows of symbols, as in a `layout`. Titles part one grid from the next, or else the kata's size lines do. */
export const grid: Importer = {
  name: "a text grid",
  recognizes: ({ lines, isBinary }) => !isBinary && lines.some((text) => isRow(text) || SIZE.test(text)),

  read(input) {
    const all = input.lines.map((text, index) => ({ text, number: index + 1 }));
    const drawn = input.lines.filter((text) => text !== "" && !isTitle(text) && !SIZE.test(text));
    // As in a `layout`, spaces are safe cells where nothing else is. They must make a rectangle to count.
    const width = [...(drawn.find((text) => text.trim()) ?? "")].length;
    const spacesAreCells = drawn.every(
      (text) => /^[ *BMX💣]+$/iu.test(text) && ([...text].length === width || !text.trim()),
    );
    const lines = all.filter(({ text }) => symbolsOf(text).length > 0 || (spacesAreCells && text.length === width));

    const untitled = lines.filter(({ text }) => !isTitle(text));
    const layouts = SIZE.test(untitled[0]?.text ?? "")
      ? readKata(untitled, spacesAreCells)
      : sections(lines, isTitle).flatMap(({ body }) => (body.length > 0 ? [readRows(body, spacesAreCells)] : []));
    checkBoardCount(layouts.length);
    if (layouts.length === 0) throw new Failure("there is no grid before the closing 0 0");
    return layouts.map((layout) => ({ layout, moves: [] }));
  },
};
