// Figures, as Markdown.

/** @type {(numbers: number[]) => number} */
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)] ?? Number.NaN;

/** @type {(now: number, before: number) => string} */
export const ratio = (now, before) => (now / before).toFixed(2);

/** @type {(cells: (string | number)[]) => void} */
export function printRow(cells) {
  const texts = cells.map((cell) => (typeof cell === "number" ? Math.round(cell).toLocaleString("en-US") : cell));
  console.log(`| ${texts.join(" | ")} |`);
}

/** @type {(title: string, columns: string[]) => void} */
export function printHead(title, columns) {
  console.log(`\n### ${title}\n`);
  printRow(columns);
  printRow(columns.map((_, index) => (index === 0 ? "---" : "--:")));
}
