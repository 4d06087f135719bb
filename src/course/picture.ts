// Tells whether a type's value is a board or a grid, and lays it out in lines.
import { Opaque, type Value } from "../compiler/value.js";
import { columnName } from "../mirror/internal.js";

export interface Picture {
  /** The alias that it shows. */
  readonly name: string;
  readonly lines: readonly Line[];
}

export interface Line {
  readonly label: string;
  readonly text: string;
  /** The column letters and the rows keep their spaces. A caption is prose. */
  readonly kind: "letters" | "row" | "caption";
}

const kindOf = (label: string): Line["kind"] =>
  /^(\s*|cols)$/.test(label) ? "letters" : /^(row)?\d+$/.test(label) ? "row" : "caption";

const isMark = (value: Value): boolean => typeof value === "string" || typeof value === "number";

/** The lines of a board such as `{ "  ": "a b"; "01": "# F" }` or of a grid such as `[["#", "F"]]`. */
export function linesOf(value: Value): Line[] | undefined {
  if (typeof value !== "object" || value === null || value instanceof Opaque) return undefined;
  if (Array.isArray(value)) return gridLines(value);
  const lines = Object.entries(value).map(([label, text]) => ({ label, text: String(text), kind: kindOf(label) }));
  return Object.values(value).every(isMark) && lines.some(({ kind }) => kind === "row") ? lines : undefined;
}

/** A row's cells, from a tuple of marks or from text such as `"12#F"`. */
function cellsOf(row: Value): Value[] {
  if (typeof row === "string") return /^[#FXWB*_.0-8]{2,}$/.test(row) ? [...row] : [];
  return Array.isArray(row) && row.every(isMark) ? row : [];
}

function gridLines(value: readonly Value[]): Line[] | undefined {
  const rows = value.map(cellsOf);
  const width = rows[0]?.length ?? 0;
  if (width === 0 || rows.some((row) => row.length !== width)) return undefined;
  // Pairs of numbers are a list of cells, `[x, y]`.
  if (width === 2 && rows.flat().every((cell) => typeof cell === "number")) return undefined;

  const letters = Array.from({ length: width }, (_, x) => columnName(x));
  const widest = Math.max(...[...letters, ...rows.flat()].map((cell) => String(cell).length));
  const spaced = (cells: readonly Value[]): string => cells.map((cell) => String(cell).padStart(widest)).join(" ");
  return [
    { label: "  ", text: spaced(letters), kind: "letters" },
    ...rows.map((row, y): Line => ({ label: String(y + 1).padStart(2, "0"), text: spaced(row), kind: "row" })),
  ];
}
