import { Failure } from "../compiler/failure.js";
import { isRow, isTitle, type Line, readRows, spacedWidth, symbolsOf } from "./grid-lines.js";
import { checkBoardCount, checkSize, type Importer } from "./importer.js";

/** The kata's `ROWS COLUMNS`. */
const SIZE = /^\s*(\d+)[\s,;]+(\d+)[\s,;]*$/;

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
    const width = symbolsOf(input.lines.find((text) => isRow(text) && !SIZE.test(text)) ?? "").length;
    const titles = new Set(input.lines.filter((text) => isTitle(text, width)));
    const spaced = spacedWidth(input.lines.filter((text) => !titles.has(text) && !SIZE.test(text)));
    const lines = input.lines
      .map((text, index) => ({ text, number: index + 1 }))
      .filter(({ text }) => symbolsOf(text).length > 0 || text.length === spaced);

    const untitled = lines.filter(({ text }) => !titles.has(text));
    const layouts = SIZE.test(untitled[0]?.text ?? "")
      ? readKata(untitled, spaced !== undefined)
      : sections(lines, (text) => titles.has(text))
          .filter(({ body }) => body.length > 0)
          .map(({ body }) => readRows(body, spaced !== undefined));
    checkBoardCount(layouts.length);
    if (layouts.length === 0) throw new Failure("there is no grid before the closing 0 0");
    return layouts.map((layout) => ({ layout, moves: [] }));
  },
};
