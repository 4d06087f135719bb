/** Reads a row of cells out of a table, as one text. That is how cells are drawn, and how they are counted. */
import type { Next } from "../core/steps.generated.js";
import type { Table } from "../core/table.js";
import type { LevelLines } from "./lines.generated.js";

/**
 * One row, from `Column` up to but not at `End`. `Cells` is a table from cell to text, and only the entries that are
 * read are ever computed.
 */
export type Line<
  Cells extends Table,
  Row extends string,
  Column extends string,
  End extends string,
> = `${Column} to ${End}` extends keyof LevelLines<Table, string>
  ? LevelLines<Cells, Row>[`${Column} to ${End}`]
  : LineByCell<Cells, Row, Column, End>;

/** The loop. The levels' rows are written out, which saves Expert 4,500 instantiations. */
export type LineByCell<
  Cells extends Table,
  Row extends string,
  Column extends string,
  End extends string,
  Done extends string = "",
> = Column extends End ? Done : LineByCell<Cells, Row, Next[Column], End, `${Done}${Cells[`${Column}${Row}`]}`>;
