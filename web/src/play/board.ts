import { columnName, coordinates, type Grid, neighbors } from "../../../src/mirror/internal.js";
import type { Analysis } from "../compiler/reading.js";
import { element } from "../dom.js";
import type { Remark } from "./remarks.js";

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
  /** The cell whose name is being typed, or whose move is being looked back on. */
  readonly cursor?: string | undefined;
  /** In a review: what there is to say against the move on a cell. */
  readonly doubts?: Readonly<Record<string, Remark>>;
}

export const sizeOf = (rows: readonly ArrayLike<unknown>[]): string => `${rows[0]?.length ?? 0}x${rows.length}`;

/** Draws the rows that the compiler gave. It knows no rule of the game. */
export class Board {
  #cells: HTMLElement[][] = [];
  #geometry: Grid | undefined;
  #cursor: string | undefined;

  constructor(readonly grid: HTMLElement) {}

  draw(rows: readonly string[], geometry: Grid, marks: Marks = {}): void {
    if (sizeOf(rows) !== this.size) this.#build(geometry.width, geometry.height);
    // A grid keeps its table of neighbors, so an equal one does not replace it.
    const isOtherGrid = JSON.stringify(geometry) !== JSON.stringify(this.#geometry);
    if (isOtherGrid) this.#geometry = geometry;
    if (isOtherGrid || marks.cursor !== this.#cursor) this.markAround(marks.cursor);
    this.#cursor = marks.cursor;
    this.grid.classList.toggle("hex", geometry.shape.shifted);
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

  /** Marks one cell's neighbors, or none. On the plain grid they need no mark. */
  markAround(name: string | undefined): void {
    for (const cell of this.grid.querySelectorAll("[data-near]")) cell.removeAttribute("data-near");
    if (!name || !this.#geometry?.shape.label) return;
    for (const near of neighbors(this.#geometry, name)) this.cell(near)?.toggleAttribute("data-near", true);
  }

  focus(): void {
    this.grid.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
  }

  /**
   * The cell that lies `across` and `down` from another. Only a single step crosses the edge of a wrapped board.
   * Among hexagons a column zigzags, so a single step always leads to a cell that touches.
   */
  step(from: HTMLElement, across: number, down: number): HTMLElement | undefined {
    const within = (index: number, length: number) =>
      this.#geometry?.shape.wrap && Number.isFinite(index)
        ? (index + length) % length
        : Math.max(0, Math.min(index, length - 1));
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
function paint(cell: HTMLElement, symbol: string, { advice, odds, cursor, doubts }: Marks): void {
  const name = cell.dataset.cell ?? "";
  const { look, spoken } = SYMBOLS[symbol] ?? { look: "open", spoken: `${symbol} neighboring mines` };
  const hint = advice?.cell !== name ? undefined : advice.isGuess ? "guess" : "safe";
  const risk = look === "hidden" || look === "flag" ? odds?.[name] : undefined;
  const [objection, doubt] = doubts?.[name] ?? [];
  const facts = [name, spoken, hint && HINTS[hint], risk !== undefined && `${risk}% risk`, objection];
  const label = facts.filter(Boolean).join(", ");
  cell.toggleAttribute("data-cursor", name === cursor);
  if (cell.ariaLabel === label) return;

  cell.ariaLabel = label;
  cell.className = look;
  cell.textContent = look === "open" && symbol !== "0" ? symbol : "";
  cell.style.setProperty("--risk", risk === undefined ? null : `${risk}%`);
  for (const [key, value] of Object.entries({ symbol, hint, doubt, odds: risk })) {
    if (value === undefined) delete cell.dataset[key];
    else cell.dataset[key] = String(value);
  }
}
