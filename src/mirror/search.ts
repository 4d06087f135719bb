/** The exact search: every way to place mines on the border, and then the mine total. */
import { type Clue, clues, type Notes } from "./deduce.js";
import { cellsOf, type Field, inOrder, neighborhood, neighborhoods } from "./grid.js";

const MOST_BORDER_CELLS = 400;
const MOST_PART_CELLS = 100;
const MOST_WAYS = 500;

/** For each number of mines that some cells can hold, which of them can then be a mine. */
type Tally = ReadonlyMap<number, ReadonlySet<string>>;

/** Border cells that the clues link to each other, and to no others. */
interface Part {
  readonly cells: string[];
  readonly tally: Tally;
}

export interface Searched {
  readonly safe: string[];
  readonly by: "numbers" | "total" | "gave up";
  readonly fuel: number;
}

/** The cells that are safe in every placement. Each way that is tried takes one unit of `fuel`. */
export function search(field: Field, notes: Notes, total: number, fuel: number): Searched {
  const unknown = cellsOf(field.grid).filter((cell) => !notes.open.has(cell) && !notes.mines.has(cell));
  const border = unknown.filter((cell) => neighborhood(field.grid, cell).some((near) => notes.open.has(near)));
  if (border.length > MOST_BORDER_CELLS) return { safe: [], by: "gave up", fuel };

  const parts: Part[] = [];
  let left = fuel;

  for (const start of border) {
    if (parts.some((part) => part.cells.includes(start))) continue;
    const [part, rest] = explore(field, notes, start, left);
    left = rest;
    if (!part) break;
    parts.push(part);
  }

  const safe = parts.flatMap((part) => neverMines(part, () => true));
  if (safe.length > 0) return { safe, by: "numbers", fuel: left };
  if (parts.flatMap((part) => part.cells).length < border.length) return { safe, by: "gave up", fuel: left };
  const interior = unknown.filter((cell) => !border.includes(cell));
  return { safe: byTotal(parts, interior, total - notes.mines.size), by: "total", fuel: left };
}

/**
 * Decides one cell after another. Placements that leave each clue with the same need are one way from then on, so the
 * work grows with the length of a border, not with the number of its placements.
 */
function explore(field: Field, notes: Notes, start: string, fuel: number): [part: Part | undefined, fuel: number] {
  const cells: string[] = [];
  const met = new Set<string>();
  let ways: Way[] = [{ needs: {}, tally: new Map([[0, new Set()]]) }];
  let left = fuel;

  for (let pending = [start]; pending[0]; ) {
    const cell = pending[0];
    if (cells.length === MOST_PART_CELLS || ways.length > MOST_WAYS || ways.length > left) return [undefined, left];
    left -= ways.length;
    cells.push(cell);
    const around = clues(field, notes, neighborhoods(field.grid, [cell]));
    for (const { unknown } of around) for (const near of unknown) met.add(near);
    ways = merge(ways.flatMap((way) => [0, 1].flatMap((mines) => decide(way, cell, mines, around, cells))));
    pending = inOrder([...met].filter((near) => !cells.includes(near)));
  }
  return [ways[0] && { cells, tally: ways[0].tally }, left];
}

interface Way {
  /** How many mines each clue that has been met still needs. */
  readonly needs: Readonly<Record<string, number>>;
  readonly tally: Tally;
}

/** The way with 0 or 1 `mines` on `cell`, unless a clue rules that out. */
function decide(way: Way, cell: string, mines: number, around: Clue[], decided: string[]): Way[] {
  const needs = { ...way.needs };
  for (const clue of around) {
    const need = (needs[clue.cell] ?? clue.need) - mines;
    if (need < 0 || need > clue.unknown.filter((near) => !decided.includes(near)).length) return [];
    needs[clue.cell] = need;
  }
  const tally = mines
    ? new Map([...way.tally].map(([count, cells]) => [count + 1, new Set([...cells, cell])]))
    : way.tally;
  return [{ needs, tally }];
}

function merge(ways: Way[]): Way[] {
  const merged = new Map<string, Way>();
  for (const { needs, tally } of ways) {
    const key = Object.values(needs).join("");
    const joined = new Map(merged.get(key)?.tally);
    for (const [count, cells] of tally) joined.set(count, new Set([...(joined.get(count) ?? []), ...cells]));
    merged.set(key, { needs, tally: joined });
  }
  return [...merged.values()];
}

const neverMines = ({ cells, tally }: Part, isPossible: (count: number) => boolean): string[] =>
  cells.filter((cell) => ![...tally].some(([count, mines]) => isPossible(count) && mines.has(cell)));

const sums = (parts: Part[]): number[] =>
  parts.reduce(
    (totals, { tally }) => [...new Set(totals.flatMap((sum) => [...tally.keys()].map((count) => sum + count)))],
    [0],
  );

/** The border must hold so many of the `left` mines that the rest fit in the interior. */
function byTotal(parts: Part[], interior: string[], left: number): string[] {
  const fits = (sum: number): boolean => sum <= left && left - sum <= interior.length;
  const safe = parts.flatMap((part) => {
    const others = sums(parts.filter((other) => other !== part));
    return neverMines(part, (count) => others.some((sum) => fits(sum + count)));
  });
  return sums(parts)
    .filter(fits)
    .every((sum) => sum === left)
    ? [...safe, ...interior]
    : safe;
}
