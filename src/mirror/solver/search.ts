/** The exact search: which cells are safe in every way to place mines on the border, and then with the mine total. */
import { fullestWalk, type Part, type Unsolved, type Walked, walkBorder } from "./walk.js";

export interface Searched {
  readonly safe: readonly string[];
  readonly by: "numbers" | "total" | "gave up";
  readonly work: number;
}

/** The cells that the numbers alone prove safe, or else those that they prove with the mine total. */
export function search(puzzle: Unsolved): Searched {
  const first = searchAlong(puzzle, walkBorder(puzzle));
  if (first.by !== "gave up") return first;
  const second = searchAlong(puzzle, walkBorder(puzzle, "shortest"));
  return { ...second, work: first.work + second.work };
}

function searchAlong(puzzle: Unsolved, { parts, isWhole, work }: Walked): Searched {
  const safe = parts.flatMap((part) => neverMines(part, mineCounts(part)));
  if (safe.length > 0) return { safe, by: "numbers", work };
  return isWhole ? { safe: safeByTotal(parts, puzzle), by: "total", work } : { safe, by: "gave up", work };
}

/** Every cell that the search can prove safe, by the numbers and the total together. */
export function allSafe(puzzle: Unsolved): string[] {
  const { parts, isWhole } = fullestWalk(puzzle);
  return isWhole ? safeByTotal(parts, puzzle) : parts.flatMap((part) => neverMines(part, mineCounts(part)));
}

/** Each number of mines that a part can hold. */
export const mineCounts = ({ ways }: Part): number[] => [...ways.values()].flatMap((way) => [...way.keys()]);

/** The cells of a part that cannot be a mine while it holds any of `counts` mines. */
function neverMines({ cells, ways }: Part, counts: readonly number[]): string[] {
  const canBeMine = [...ways.values()].flatMap((way) => counts.map((count) => way.get(count) ?? []));
  return cells.filter((cell) => !canBeMine.some((mines) => mines.includes(cell)));
}

/** Each number of mines that some parts can hold together. */
export function sums(parts: readonly Part[]): number[] {
  let totals = new Set([0]);
  for (const part of parts) {
    const next = new Set<number>();
    for (const count of mineCounts(part)) for (const sum of totals) next.add(sum + count);
    totals = next;
  }
  return [...totals];
}

/** Each number of mines that the border can hold such that the rest fit in the interior. */
export const allowedSums = (parts: readonly Part[], { minesLeft, interior }: Unsolved): number[] =>
  sums(parts).filter((sum) => sum <= minesLeft && minesLeft - sum <= interior.length);

export function safeByTotal(parts: readonly Part[], puzzle: Unsolved): string[] {
  const allowed = allowedSums(parts, puzzle);
  const safe = parts.flatMap((part) => {
    const others = sums(parts.filter((other) => other !== part));
    const possible = mineCounts(part).filter((count) => others.some((sum) => allowed.includes(sum + count)));
    return neverMines(part, possible);
  });
  return allowed.every((sum) => sum === puzzle.minesLeft) ? [...safe, ...puzzle.interior] : safe;
}
