// Takes the rules, frames and blank lines out of a block.
import { blanksMayBeCells, emptyLinesMayBeRows, isHeader } from "./blanks.js";
import { Ambiguity } from "./choose.js";
import type { Line } from "./shapes.js";
import { fieldsOf, roughWidth } from "./titles.js";

/** `+---+`, `====` and the lines of a drawn box. */
const FRAME = /^[\s|]*(?:[+=\u2500\u2501\u2504-\u257F]|-+\+)[-+=\s|\u2500-\u257F]*$/;
/** A rule, or a row of safe cells. */
const DASHES = /^[\s|:]*-[-\s|:]*$/;

const isText = (line: Line): boolean => !line.cells && !line.isQuoted;
const isBlank = (line: Line): boolean => isText(line) && fieldsOf(line).length === 0;
const isDashes = (line: Line): boolean => isText(line) && DASHES.test(line.text);
const isFrame = (line: Line): boolean => isText(line) && FRAME.test(line.text);

function findRules(lines: readonly Line[]): Set<Line> {
  const written = lines.filter(({ text }) => text.trim() !== "" && !FRAME.test(text));
  const rows = written.filter((line) => !isDashes(line) && !isBlank(line));
  const hasDashCells = rows.some(({ text }) => /-(?!1)/.test(text));
  const hasOtherSafeSymbol = !hasDashCells && !blanksMayBeCells(rows);

  function isRule(line: Line): boolean {
    const hasBars = line.text.includes("|");
    if (hasOtherSafeSymbol || (hasBars && /--|:/.test(line.text))) return true;
    if (!hasBars) return !hasDashCells && rows.every((row) => roughWidth(row) !== roughWidth(line));
    if (line !== written[1]) return false;
    // This is where Markdown has its rule.
    const hasOtherCells = isHeader(written[0]) || written.some(({ text }) => /\d|\|\s*\|/.test(text));
    if (hasOtherCells && !hasDashCells && written.filter(isDashes).length === 1) return true;
    throw new Ambiguity(
      `line ${line.number} may be a Markdown rule or a row of safe cells. Write a rule as |---|, or a safe cell as .`,
    );
  }
  return new Set(lines.filter((line) => isFrame(line) || (isDashes(line) && isRule(line))));
}

/** A block's rows, in the groups that blank lines and rules divide them into. */
export function groupsOf(lines: readonly Line[]): Line[][] {
  const rules = findRules(lines);
  const rows = lines.filter((line) => !rules.has(line) && !isBlank(line));
  // Where blanks are the safe cells, a line of nothing else is a row, if it is shaped like the others.
  const hasEmptyRows = emptyLinesMayBeRows(rows);
  const hasTabs = rows.every(({ text }) => text.includes("\t"));
  const isEmptyRow = ({ text }: Line): boolean =>
    /[,;|│[]/.test(text) || (hasTabs ? text.includes("\t") : text.length === [...(rows[0]?.text ?? "")].length);

  const groups: Line[][] = [[]];
  for (const line of lines) {
    const group = groups.at(-1) ?? [];
    const isUnderHeader =
      rules.has(line) && (isDashes(line) || isHeader(group[0])) && groups.length === 1 && group.length === 1;
    if (isUnderHeader && group.every(isBlank)) {
      throw new Ambiguity(
        `the empty row above line ${line.number} may be the table's header or a row of safe cells. Label the columns`,
      );
    }
    if (!rules.has(line) && (!isBlank(line) || (hasEmptyRows && isEmptyRow(line)))) group.push(line);
    else if (group.length > 0 && !isUnderHeader) groups.push([]);
  }
  return groups.filter((group) => group.length > 0);
}
