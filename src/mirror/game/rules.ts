import { areaOf, type Cells, type Field, mineCount, neighborhood } from "./grid.js";

/** `open`, and the cells that open when the hidden cells `start` are revealed. */
export function flood(field: Field, start: Iterable<string>, open: Cells, flags: Cells): Cells {
  const opened = new Set(start);
  // A loop over a set also visits what is added to it on the way.
  for (const cell of opened) {
    if (mineCount(field, cell) > 0) continue;
    for (const near of neighborhood(field.grid, cell)) if (!open.has(near) && !flags.has(near)) opened.add(near);
  }
  return new Set([...open, ...opened]);
}

/** The cells that a chord starts from: none unless it is on an open number with that many flags round it. */
export function chordStart(field: Field, cell: string, open: Cells, flags: Cells): string[] {
  const around = neighborhood(field.grid, cell);
  if (!open.has(cell) || around.filter((near) => flags.has(near)).length !== mineCount(field, cell)) return [];
  return around.filter((near) => !open.has(near) && !flags.has(near));
}

/** The hidden neighbors of an open number that has just that many, and otherwise none. */
export function settledMines(field: Field, cell: string, open: Cells): string[] {
  const hidden = neighborhood(field.grid, cell).filter((near) => !open.has(near));
  return hidden.length === mineCount(field, cell) ? hidden : [];
}

export function toggleFlag(cell: string, open: Cells, flags: Cells): Cells {
  if (open.has(cell)) return flags;
  const toggled = new Set(flags);
  if (!toggled.delete(cell)) toggled.add(cell);
  return toggled;
}

export function outcome({ grid, mines }: Field, open: Cells): "ready" | "playing" | "won" | "lost" {
  if (open.size === 0) return "ready";
  if ([...mines].some((mine) => open.has(mine))) return "lost";
  return open.size + mines.size === areaOf(grid) ? "won" : "playing";
}
