import { columnName, coordinates } from "../../../src/mirror/internal.js";
import type { Analysis } from "../compiler/reading.js";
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

const HINTS = { safe: "hinted safe", guess: "the best guess" };

/** What is drawn over the rows. */
export interface Marks {
  readonly advice?: Analysis["advice"];
  readonly odds?: Analysis["odds"];
  /** The cell whose name is being typed. */
  readonly cursor?: string | undefined;
}

export const sizeOf = (rows: readonly ArrayLike<unknown>[]): string => `${rows[0]?.length ?? 0}x${rows.length}`;

/** Draws the rows that the compiler gave. It knows no rule of the game. */
export class Board {
  #cells: HTMLElement[][] = [];

  constructor(readonly grid: HTMLElement) {}

  draw(rows: readonly string[], marks: Marks = {}): void {
    if (sizeOf(rows) !== this.size) this.#build(rows[0]?.length ?? 0, rows.length);
    for (const [y, cells] of this.#cells.entries()) {
      for (const [x, cell] of cells.entries()) paint(cell, rows[y]?.[x] ?? "#", marks);
    }
  }

  /** Such as `9x9`. A click is aimed at a board of one size, and means nothing on another. */
  get size(): string {
    return sizeOf(this.#cells);
  }

  cell(name: string): HTMLElement | undefined {
    const [x, y] = coordinates(name.toLowerCase());
    return this.#cells[y]?.[x];
  }

  focus(): void {
    this.grid.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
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
    if (hadFocus) this.focus();
    this.grid.parentElement?.scrollTo(0, 0);
  }
}

/** Touches the page only where something changed: a board may have 10,000 cells. */
function paint(cell: HTMLElement, symbol: string, { advice, odds, cursor }: Marks): void {
  const name = cell.dataset.cell ?? "";
  const { look, spoken } = SYMBOLS[symbol] ?? { look: "open", spoken: `${symbol} neighboring mines` };
  const hint = advice?.cell !== name ? undefined : advice.isGuess ? "guess" : "safe";
  const risk = look === "hidden" || look === "flag" ? odds?.[name] : undefined;
  const label = [name, spoken, hint && HINTS[hint], risk !== undefined && `${risk}% risk`].filter(Boolean).join(", ");
  cell.toggleAttribute("data-cursor", name === cursor);
  if (cell.ariaLabel === label) return;

  cell.ariaLabel = label;
  cell.className = look;
  cell.textContent = look === "open" && symbol !== "0" ? symbol : "";
  cell.style.setProperty("--risk", risk === undefined ? null : `${risk}%`);
  for (const [key, value] of Object.entries({ symbol, hint, odds: risk })) {
    if (value === undefined) delete cell.dataset[key];
    else cell.dataset[key] = String(value);
  }
}
