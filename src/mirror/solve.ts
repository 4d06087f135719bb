/** Hints, solving and rating, on a game. */
import type { TooManyHidden } from "../engine/game/solve.js";
import type * as Says from "../engine/solver/reasons.js";
import { type Finding, isStuck, learn, look, type Notes } from "./deduce.js";
import { cellsOf, coordinates, type Field, inOrder, mineCount, neighborhood, neighborhoods } from "./grid.js";
import { reveal } from "./play.js";
import { flood, outcome } from "./rules.js";
import { search } from "./search.js";
import { type Game, hasMines, status } from "./state.js";

interface Advice {
  readonly cell: string | undefined;
  readonly reason: string;
}

const GAVE_UP: Advice = {
  cell: undefined,
  reason: "the search gave up on a border this large, and a safe cell may still exist" satisfies Says.GaveUp,
};

const isOver = (game: Game): boolean => !["ready", "playing"].includes(status(game));

/** The open cells that touch a hidden one, in reading order. */
const edge = ({ field, open }: Game): string[] =>
  inOrder([...open].filter((cell) => neighborhood(field.grid, cell).some((near) => !open.has(near))));

/** A hidden cell that is provably safe, and why; or `cell: undefined`, and why not. */
export function hint(game: Game): Advice {
  if (isOver(game)) return { cell: undefined, reason: `the game is ${game.status}` satisfies Says.Over<string> };
  if (!hasMines(game)) return { cell: "a1", reason: "the first reveal never hits a mine" satisfies Says.FirstReveal };

  // On a very long edge, only the rows down to its 500th cell.
  const clues = edge(game);
  const lastRow = clues[499] === undefined ? Infinity : coordinates(clues[499])[1];
  const fresh = clues.filter((cell) => coordinates(cell)[1] <= lastRow);

  let notes: Notes = { open: game.open, mines: new Set(), fresh, stale: [] };
  for (let rounds = 0; rounds < 100; rounds++) {
    if (isStuck(notes)) return fresh.length === clues.length ? searchHint(game, notes) : GAVE_UP;
    const found = look(game.field, notes);
    const [cell] = inOrder(found.flatMap((finding) => finding.safe));
    if (cell)
      return {
        cell,
        reason: explain(
          game.field,
          notes,
          found.filter((finding) => finding.safe.includes(cell)),
        ),
      };
    notes = learn(game.field, notes, found);
  }
  return GAVE_UP;
}

function explain(field: Field, notes: Notes, proofs: Finding[]): string {
  const [clue = ""] = inOrder(proofs.map((proof) => proof.clue));
  const [partner] = inOrder(proofs.flatMap((proof) => (proof.clue === clue && proof.partner) || []));
  const number = mineCount(field, clue);
  if (partner) {
    return `the ${mineCount(field, partner)} at ${partner} must put every mine that the ${number} at ${clue} still needs on the cells they share` satisfies Says.Shares<
      string,
      string,
      string,
      string
    >;
  }
  if (number === 0) return `the 0 at ${clue} touches no mine` satisfies Says.TouchesNone<string>;
  const mines = neighborhood(field.grid, clue).filter((cell) => notes.mines.has(cell));
  return number === 1
    ? (`the 1 at ${clue} already touches the mine at ${mines[0]}` satisfies Says.TouchesAll<"1", string, string>)
    : (`the ${number} at ${clue} already touches the mines at ${mines.slice(0, -1).join(", ")} and ${mines.at(-1)}` satisfies Says.TouchesAll<
        string,
        string,
        string
      >);
}

function searchHint(game: Game, notes: Notes): Advice {
  const { safe, by } = search(game.field, notes, game.mines, 2000);
  const [cell] = inOrder(safe);
  if (by === "gave up") return GAVE_UP;
  if (!cell) return { cell, reason: "no cell is provably safe, so only a guess is left" satisfies Says.OnlyGuess };
  if (by === "numbers")
    return {
      cell,
      reason: "with a mine there, the numbers along that edge could not all be right" satisfies Says.FitsNumbers,
    };
  return {
    cell,
    reason:
      `with a mine there, the numbers could not all be right and the mines add up to ${game.mines}` satisfies Says.FitsTotal<number>,
  };
}

/** The game played as far as logic goes, which counts as one move. If the mines are not placed, it first reveals a1. */
export function solve(given: Game): Game {
  const game =
    !hasMines(given) && !given.problem
      ? reveal({ ...given, flags: new Set([...given.flags].filter((cell) => cell !== "a1")) }, "a1")
      : given;
  if (isOver(game) || game.problem) return game;
  const { field } = game;
  const { width, height } = field.grid;
  if (width * height - game.open.size > 2000)
    return { ...game, problem: "Solve takes on at most 2000 hidden cells" satisfies TooManyHidden };

  let notes: Notes = { open: game.open, mines: new Set(), fresh: edge(game), stale: [] };
  for (let fuel = 3000; ; ) {
    while (!isStuck(notes)) notes = learn(field, notes, look(field, notes));
    if (notes.open.size + notes.mines.size === width * height || fuel < width + height) break;
    const result = search(field, notes, game.mines, fuel - width - height);
    if (result.safe.length === 0) break;
    notes = learn(field, notes, [{ safe: result.safe, mines: [] }]);
    fuel = result.fuel;
  }

  const { open } = notes;
  if (open.size === game.open.size) return game;
  const flags = new Set([...game.flags].filter((cell) => !open.has(cell)));
  return { ...game, open, flags, status: outcome(field, open), moveCount: game.moveCount + 1 };
}

/** The least number of reveals that clears the board, or `undefined` until the mines are placed. */
export function threeBV(game: Game): number | undefined {
  if (!hasMines(game)) return undefined;
  const { field } = game;
  const touched = neighborhoods(field.grid, field.mines);
  const cells = cellsOf(field.grid);

  let open: ReadonlySet<string> = new Set();
  let floods = 0;
  for (const cell of cells) {
    if (touched.has(cell) || open.has(cell)) continue;
    open = flood(field, [cell], open, new Set());
    floods++;
  }
  return floods + cells.length - open.size - field.mines.size;
}
