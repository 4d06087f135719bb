/** Walks the border part by part, deciding a cell at each step. `engine/solver/search/ways.ts` explains the tokens. */
import type { WalkOrder } from "../../engine/solver/search/order.js";
import type { CellKind } from "../../engine/solver/search/ways.js";
import { cellsOf, coordinates, type Grid, inOrder, without } from "../game/grid.js";
import { BUDGETS } from "./budgets.js";
import { type Clue, cluesAround, type Knowledge } from "./deduce.js";
import type { Sight } from "./sight.js";

/** What is left when deduction is stuck. The border is the unknown cells that touch a number. */
export interface Unsolved {
  readonly grid: Grid;
  readonly clues: readonly Clue[];
  readonly border: readonly string[];
  readonly interior: readonly string[];
  readonly minesLeft: number;
}

export function unsolvedOf(seen: Sight, known: Knowledge): Unsolved {
  const unknown = cellsOf(seen.grid).filter((cell) => !known.safe.has(cell) && !known.mines.has(cell));
  const clues = cluesAround(seen, known, unknown);
  const border = new Set(clues.flatMap((clue) => clue.unknown));
  const interior = unknown.filter((cell) => !border.has(cell));
  return {
    grid: seen.grid,
    clues,
    border: [...border],
    interior,
    minesLeft: Math.max(seen.total - known.mines.size, 0),
  };
}

/** The `need` of a number that nobody has seen yet. */
export const ANY_NEED = -1;

/** For each number of mines that a way may have used: the cells that can then be among them. */
export type Way = ReadonlyMap<number, readonly string[]>;

/** One cell to decide, and for each way before it, the tokens that each decision leaves. */
export interface Step {
  readonly cell: string;
  readonly clues: readonly Clue[];
  readonly before: readonly {
    readonly tokens: string;
    readonly mineCounts: readonly number[];
    readonly after: Record<CellKind, string | undefined>;
  }[];
}

export interface Part {
  readonly cells: readonly string[];
  /** The ways that it ends in, by the tokens that are left. */
  readonly ways: ReadonlyMap<string, Way>;
  readonly steps: readonly Step[];
  /** How many ways were tried. */
  readonly work: number;
}

const tokensOf = ({ cell, unknown, need }: Clue): string =>
  need === ANY_NEED
    ? ` ${cell}* ${cell}.`.repeat(unknown.length)
    : ` ${cell}*`.repeat(need) + ` ${cell}.`.repeat(Math.max(unknown.length - need, 0));

function spend(tokens: string, clues: readonly Clue[], kind: CellKind): string | undefined {
  const spent = clues.map(({ cell }) => ` ${cell}${kind}`);
  if (!spent.every((token) => tokens.includes(token))) return undefined;
  return spent.reduce((left, token) => left.replace(token, ""), tokens);
}

function merge(one: Way | undefined, other: Way): Way {
  if (!one) return other;
  const merged = new Map(one);
  for (const [count, cells] of other) merged.set(count, [...new Set([...(one.get(count) ?? []), ...cells])]);
  return merged;
}

const withMine = (way: Way, cell: string): Way =>
  new Map([...way].map(([count, cells]) => [count + 1, [...cells, cell]]));

/** The part after one more cell is decided. The ways are listed as the types list them: the newest first. */
function takeStep(part: Part, cell: string, clues: readonly Clue[], added: string): Part {
  const ways = new Map<string, Way>();
  const before = [...part.ways].map(([tokens, way]) => {
    const [ifSafe, ifMine] = [spend(tokens + added, clues, "."), spend(tokens + added, clues, "*")];
    if (ifSafe !== undefined) ways.set(ifSafe, merge(ways.get(ifSafe), way));
    if (ifMine !== undefined) ways.set(ifMine, merge(ways.get(ifMine), withMine(way, cell)));
    return { tokens, mineCounts: [...way.keys()], after: { ".": ifSafe, "*": ifMine } };
  });
  return {
    cells: [...part.cells, cell],
    ways: new Map([...ways].reverse()),
    steps: [...part.steps, { cell, clues, before }],
    work: part.work + before.length,
  };
}

const isTooLarge = ({ cells, ways, work }: Part): boolean =>
  cells.length === BUDGETS.partCells || ways.size > BUDGETS.waysAtOnce || work >= BUDGETS.partWork;

/** For a cell: the clues that touch it. */
type ByCell = ReadonlyMap<string, readonly Clue[]>;

function firstToWalk(order: WalkOrder, cells: readonly string[]): string | undefined {
  const byColumn = (one: string, other: string): number => coordinates(one)[0] - coordinates(other)[0];
  return (order === "reading" ? inOrder(cells) : inOrder(cells).sort(byColumn))[0];
}

/** The first undecided cell of the first clue that is half done. */
function nextCell(order: WalkOrder, met: readonly Clue[], decided: readonly string[]): string | undefined {
  const halfDone = new Map(met.map(({ cell, unknown }) => [cell, without(unknown, decided)]));
  const left = (clue: string): number => halfDone.get(clue)?.length ?? 0;
  const clues = [...halfDone.keys()].filter((clue) => left(clue) > 0);
  const fewest = Math.min(...clues.map(left));
  const first = firstToWalk(order, order === "reading" ? clues : clues.filter((clue) => left(clue) === fewest));
  return firstToWalk(order, halfDone.get(first ?? "") ?? []);
}

/** The part that `cells` make. If it outgrows the limits, the result lacks some of its cells. */
function walk(touching: ByCell, cells: readonly string[], order: WalkOrder): Part {
  let part: Part = { cells: [], ways: new Map([["", new Map([[0, []]])]]), steps: [], work: 0 };
  const met: Clue[] = [];
  for (let cell = firstToWalk(order, cells); cell && !isTooLarge(part); cell = nextCell(order, met, part.cells)) {
    const around = touching.get(cell) ?? [];
    const fresh = around.filter((clue) => !met.includes(clue));
    met.push(...fresh);
    part = takeStep(part, cell, around, fresh.map(tokensOf).join(""));
  }
  return part;
}

/** The cells that clues link to `start`. */
function linked(touching: ByCell, start: string): string[] {
  const cells = new Set([start]);
  for (const cell of cells)
    for (const clue of touching.get(cell) ?? []) for (const near of clue.unknown) cells.add(near);
  return [...cells];
}

export interface Walked {
  /** Each part that was walked to its end, the last one first. */
  readonly parts: readonly Part[];
  readonly isWhole: boolean;
  readonly work: number;
}

/** Walks every part of the border. It skips a part that is too large, and stops once the work is past the limit. */
export function walkBorder({ clues, border }: Unsolved, order: WalkOrder = "reading"): Walked {
  if (border.length > BUDGETS.borderCells) return { parts: [], isWhole: false, work: 0 };
  const touching = new Map(border.map((cell) => [cell, clues.filter((clue) => clue.unknown.includes(cell))]));

  const parts: Part[] = [];
  let work = 0;
  for (let left = inOrder(border); left[0] && work < BUDGETS.borderWork; ) {
    const cells = linked(touching, left[0]);
    const part = walk(touching, cells, order);
    if (part.cells.length === cells.length) parts.unshift(part);
    work += part.work;
    left = without(left, cells);
  }
  return { parts, isWhole: parts.flatMap((part) => part.cells).length === border.length, work };
}

/** The border in reading order, unless only the other order gets through all of it. */
export function fullestWalk(puzzle: Unsolved): Walked {
  const first = walkBorder(puzzle);
  const second = first.isWhole ? first : walkBorder(puzzle, "shortest");
  return second.isWhole ? second : first;
}
