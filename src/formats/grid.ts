// Boards and positions as people write them: rows of symbols, a sheet, a table or a list. table/ has the steps.
import { checkPlainGrid, type Exporter, placedMines } from "./exporter.js";
import type { Importer, Reading } from "./importer.js";
import { countCells, widthOf } from "./rows.js";
import type { Table } from "./table/alphabet.js";
import { type Block, blocksBySize, blocksByTitle, sizeOn } from "./table/blocks.js";
import { onlyOneThatHolds } from "./table/choose.js";
import { readTitles } from "./table/claims.js";
import { unpackLists } from "./table/lists.js";
import type { Line } from "./table/shapes.js";
import { readBlock, rowsOf } from "./table/table.js";
import { fieldsOf, findTitles, mayBeRow, roughWidth } from "./table/titles.js";

function readBlocks(blocks: readonly Block[], mines: number | undefined): Table[] {
  return blocks.flatMap((block) => {
    const claims = {
      ...(mines !== undefined && { mines }),
      ...readTitles(block.titles.map(({ text }) => text)),
      ...block.size,
    };
    const numbers = [...new Set(block.titles.map(({ number }) => number))];
    const lines = numbers.length > 3 ? `${numbers.length} lines` : `lines ${numbers.join(", ")}`;
    const titles = numbers.length === 1 ? `line ${numbers[0]} read as a title` : `${lines} read as titles`;
    const notes = numbers.length > 0 ? [titles] : [];
    return readBlock(block, claims).map((table) => ({ ...table, notes: [...notes, ...table.notes] }));
  });
}

function readBoards(lines: readonly Line[], mines: number | undefined): Table[] {
  const titles = findTitles(lines);
  const byTitle = (): Table[] => readBlocks(blocksByTitle(lines, titles), mines);
  const bySize = (): Table[] => readBlocks(blocksBySize(lines, titles), mines);
  const [first, second] = lines.filter((line) => !titles.has(line) && fieldsOf(line).length > 0);
  if (!first || !sizeOn(first)) return byTitle();
  if (!second) return bySize();

  // `1 2 1` and `1x1` can be a size or a row. If neither holds, the fault is told of the likelier.
  const looksLikeRow = roughWidth(first) === roughWidth(second) && /\d/.test(second.text) && !/x/i.test(first.text);
  const doubt = `line ${first.number} may be the grid's size or its first row. Write a size as WIDTHxHEIGHT, and a safe cell as .`;
  return onlyOneThatHolds(looksLikeRow ? [byTitle, bySize] : [bySize, byTitle], rowsOf, doubt);
}

const readingOf = ({ rows, total, notes }: Table): Reading => ({
  setup:
    total === undefined
      ? { layout: rows.map((row) => row.replace(/\d/g, ".")) }
      : { position: rows.map((row) => row.replaceAll(".", "0")), mines: total },
  notes,
});

export const grid: Importer = {
  name: "a text grid",
  recognizes: ({ lines, isBinary }) => !isBinary && lines.some(mayBeRow),
  read({ lines, mines }) {
    const boards = readBoards(unpackLists(lines), mines);
    return boards.map(readingOf);
  },
};

export const writeGrid: Exporter = (game) => placedMines(game).join("\n");

/** JSMinesweeper's `.mine`. The mines and wrong flags that a lost game shows are hidden again. */
export const writePosition: Exporter = (game) => {
  checkPlainGrid(game);
  const { rows, minesLeft } = game;
  const position = rows.map((row) => row.replace(/[#X*]/g, "H").replaceAll("W", "F"));
  return [`${widthOf(rows)}x${rows.length}x${minesLeft + countCells(position, "F")}`, ...position].join("\n");
};
