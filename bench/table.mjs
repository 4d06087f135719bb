// Figures, as Markdown.

/** @type {(cells: (string | number)[]) => string} */
export function row(cells) {
  const texts = cells.map((cell) => (typeof cell === "number" ? Math.round(cell).toLocaleString("en-US") : cell));
  return `| ${texts.join(" | ")} |`;
}

/** @type {(columns: string[]) => string} */
export const head = (columns) => `${row(columns)}\n${row(columns.map((_, index) => (index === 0 ? "---" : "--:")))}`;
