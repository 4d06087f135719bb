// Groups a file's lines into one block a board.
import { Failure } from "../../failure.js";
import { LIMITS } from "../../mirror/internal.js";
import { checkBoardCount } from "../importer.js";
import { type Claims, readSizeLine } from "./claims.js";
import type { Line } from "./shapes.js";
import { fieldsOf, MAX_LINE_LENGTH, roughWidth } from "./titles.js";

export interface Block {
  readonly titles: Line[];
  /** What its size line says. */
  readonly size?: Claims;
  /** Its rows, with any blank lines and rules between them. */
  readonly lines: Line[];
}

/** Room for the rows of the highest board, with a rule after each, and labels. */
const MAX_LINES = 4 * LIMITS.side;

function addLine({ lines }: Block, line: Line): void {
  if (line.text === "" && lines.at(-1)?.text === "") return;
  if (lines.push(line) <= MAX_LINES) return;
  throw new Failure(`line ${line.number}: the grid is too high; each side must be 1 to ${LIMITS.side}`);
}

/** Words in the middle of a grid may be only a remark. They part two boards if they name one, or a blank line comes first. */
function checkParting([first, second]: readonly Block[]): void {
  const [last, title, next] = [first?.lines.at(-1), second?.titles[0], second?.lines.find(({ text }) => text !== "")];
  if (!last || !title || !next || first?.titles.length || last.text === "" || roughWidth(last) !== roughWidth(next))
    return;
  if (/board|field|grid|game|level|puzzle/i.test(title.text)) return;
  throw new Failure(
    `line ${title.number} may part two boards or lie within one. Delete it, or put a title above each board`,
  );
}

const hasRows = (block: Block | undefined): boolean =>
  block?.lines.some((line) => fieldsOf(line).length > 0 || line.isQuoted || line.cells) ?? false;

/** Titles part one grid from the next. Those after the last grid count as its own. */
export function blocksByTitle(lines: readonly Line[], titles: ReadonlySet<Line>): Block[] {
  const blocks: Block[] = [];
  let block: Block = { titles: [], lines: [] };
  for (const line of lines) {
    if (!titles.has(line) && !line.isBreak) {
      addLine(block, line);
      continue;
    }
    if (hasRows(block)) checkBoardCount(blocks.push(block));
    block = { titles: blocks.at(-1) === block ? [] : block.titles, lines: [] };
    if (!line.isBreak) block.titles.push(line);
  }
  checkParting([...blocks, block]);
  if (hasRows(block)) return [...blocks, block];
  const last = blocks.at(-1);
  return last ? blocks.with(-1, { ...last, titles: last.titles.concat(block.titles) }) : [];
}

export const sizeOn = (line: Line): Claims | undefined =>
  line.cells || line.isQuoted || line.text.length > MAX_LINE_LENGTH ? undefined : readSizeLine(line.text);

/** `1 1 1` is a row, and not the next size line, if the grid still lacks a row of that length. */
function isNextRow(line: Line, { size, lines }: Block): boolean {
  const rows = lines.filter((each) => fieldsOf(each).length > 0);
  const width = roughWidth(line);
  const [one, other] = size?.sides ?? [0, 0];
  const height = width === other ? one : width === one ? other : 0;
  return rows.length < height && roughWidth(rows[0] ?? line) === width;
}

/** Each grid follows its size line, and `0 0` ends the file. */
export function blocksBySize(lines: readonly Line[], titles: ReadonlySet<Line>): Block[] {
  const blocks: Block[] = [];
  let pending: Line[] = [];
  let hasEnded = false;
  // After `4 3`, a line such as `1,0,0` is a row.
  const styleOf = (line: Line | undefined): string => line?.text.replace(/\d+|\s|[\s,;]+$/g, "").toLowerCase() ?? "";
  const style = styleOf(lines.find(sizeOn));
  for (const line of lines) {
    const block = blocks.at(-1);
    const size = sizeOn(line) && styleOf(line) === style ? sizeOn(line) : undefined;
    if (titles.has(line)) (block && !hasRows(block) ? block.titles : pending).push(line);
    else if (hasEnded) {
      if (fieldsOf(line).length > 0) throw new Failure(`line ${line.number}: there is more after the closing 0 0`);
    } else if (!size || (block && isNextRow(line, block))) {
      if (block && !line.isBreak) addLine(block, line);
    } else if (String(size.sides) === "0,0") hasEnded = true;
    else {
      checkBoardCount(blocks.push({ titles: pending, size, lines: [] }));
      pending = [];
    }
  }
  const last = blocks.at(-1);
  if (!last) throw new Failure("there is no grid before the closing 0 0");
  return blocks.with(-1, { ...last, titles: last.titles.concat(pending) });
}
