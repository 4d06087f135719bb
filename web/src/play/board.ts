import { columnName } from "../../../src/mirror/grid.js";
import { element } from "../dom.js";

/** How each symbol of `Rows` looks (a name for the style sheet) and sounds. Digits are open cells. */
const SYMBOLS: Record<string, { look: string; spoken: string }> = {
  "#": { look: "hidden", spoken: "hidden" },
  F: { look: "flag", spoken: "flagged" },
  X: { look: "exploded", spoken: "exploded mine" },
  "*": { look: "mine", spoken: "mine" },
  W: { look: "wrong", spoken: "wrong flag" },
  "0": { look: "open", spoken: "empty" },
  "1": { look: "open", spoken: "1 neighboring mine" },
};

/** Draws the rows that the compiler gave. It knows no rule of the game. */
export class Board {
  #cells: HTMLElement[][] = [];

  constructor(readonly grid: HTMLElement) {}

  draw(rows: readonly string[], hinted?: string): void {
    const width = rows[0]?.length ?? 0;
    if (rows.length !== this.#cells.length || width !== this.#cells[0]?.length) this.#build(width, rows.length);
    for (const [y, cells] of this.#cells.entries()) {
      for (const [x, cell] of cells.entries()) paint(cell, rows[y]?.[x] ?? "#", cell.dataset.cell === hinted);
    }
  }

  /** The cell that lies `across` and `down` from another, stopping at the edge. */
  step(from: HTMLElement, across: number, down: number): HTMLElement | undefined {
    const within = (index: number, length: number) => Math.max(0, Math.min(index, length - 1));
    const y = this.#cells.findIndex((cells) => cells.includes(from));
    const row = this.#cells[within(y + down, this.#cells.length)] ?? [];
    return row[within((this.#cells[y]?.indexOf(from) ?? 0) + across, row.length)];
  }

  #build(width: number, height: number): void {
    const hadFocus = this.grid.contains(document.activeElement);
    const columns = Array.from({ length: width }, (_, x) => columnName(x));
    const label = (text: string) => element("span", { class: "label", "aria-hidden": "true" }, text);
    this.#cells = Array.from({ length: height }, (_, y) =>
      columns.map((column) => element("div", { role: "gridcell", tabindex: "-1", "data-cell": `${column}${y + 1}` })),
    );
    this.grid.style.setProperty("--columns", String(width));
    this.grid.style.setProperty("--rows", String(height));
    this.grid.replaceChildren(
      element("div", { class: "letters", "aria-hidden": "true" }, label(""), ...columns.map(label)),
      ...this.#cells.map((cells, y) => element("div", { role: "row" }, label(String(y + 1)), ...cells)),
    );
    const first = this.#cells[0]?.[0];
    if (first) first.tabIndex = 0;
    if (hadFocus) first?.focus();
    // A board that must scroll starts at its middle, where most games do.
    const frame = this.grid.parentElement;
    frame?.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, (frame.scrollHeight - frame.clientHeight) / 2);
  }
}

/** Touches the page only where something changed: a board may have 10,000 cells. */
function paint(cell: HTMLElement, symbol: string, hinted: boolean): void {
  if (cell.dataset.symbol === symbol && cell.hasAttribute("data-hint") === hinted) return;
  const { look, spoken } = SYMBOLS[symbol] ?? { look: "open", spoken: `${symbol} neighboring mines` };
  cell.dataset.symbol = symbol;
  cell.className = look;
  cell.textContent = look === "open" && symbol !== "0" ? symbol : "";
  cell.ariaLabel = `${cell.dataset.cell}, ${spoken}${hinted ? ", hinted safe" : ""}`;
  cell.toggleAttribute("data-hint", hinted);
}
