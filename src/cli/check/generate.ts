import { createHash } from "node:crypto";
import { cellName } from "../../formats/cells.js";
import type { Literal } from "../../formats/game-text.js";
import { GRIDS, layout, newGame, play, problem, range, rows, type Setup, status } from "../../mirror/internal.js";

/** Gives a whole number below its argument. */
type Dice = (below: number) => number;

/** Hashing a counter makes dice that depend on the seed alone. */
function diceFor(seed: string): Dice {
  let rolls = 0;
  return (below) => createHash("sha256").update(`${rolls++}:${seed}`).digest().readUInt32BE() % below;
}

function plainSetup(roll: Dice): Record<string, Literal> {
  const [width, height] = [1 + roll(12), 1 + roll(12)];
  // Now and then a board that is nearly all mines, where placing them works differently.
  const mines = roll(roll(8) === 0 ? width * height : Math.ceil((width * height) / 4));
  const level = ["easy", "beginner", "beginner", "intermediate", "expert"][roll(10)];
  return {
    ...(level ? { level } : { width, height, mines }),
    seed: roll(1_000_000),
    ...(roll(4) === 0 ? { firstClick: "safe" } : level && roll(4) === 0 ? { noGuess: true } : {}),
  };
}

/** Up to four pairs of opposite neighbors, anywhere in five rows of five. */
function randomStencil(roll: Dice): string[] {
  const picked = range(4).map(() => roll(12));
  const half = range(12).map((place) => (picked.includes(place) ? "x" : "."));
  return [...half, "o", ...half.toReversed()].join("").match(/.{5}/g) ?? [];
}

/** Half of the games are on another grid, which is wrapped now and then if its size allows. */
function randomSetup(roll: Dice): Literal {
  const plain = plainSetup(roll);
  if (roll(2) === 0) return plain;
  const setup = { ...plain, grid: GRIDS[roll(GRIDS.length + 1)] ?? randomStencil(roll) };
  const wrapped = { ...setup, wrap: true };
  return roll(2) === 0 && !problem(newGame(wrapped as Setup)) ? wrapped : setup;
}

/** A move by a player who peeks at the mines and mostly plays well, so that games last and end both ways. */
function randomMove(roll: Dice, shown: readonly string[], mines: readonly string[] | undefined): string {
  const cells = shown.flatMap((row, y) =>
    [...row].map((symbol, x) => ({ x, y, symbol, isMine: mines?.[y]?.[x] === "*" })),
  );
  function pick(test: (cell: (typeof cells)[number]) => boolean): string {
    const fitting = cells.some(test) ? cells.filter(test) : cells;
    return cellName(fitting[roll(fitting.length)] ?? { x: 0, y: 0 });
  }
  const chance = roll(100);
  if (chance < 3) return "*";
  if (chance < 55) return pick(({ symbol, isMine }) => symbol === "#" && !isMine);
  if (chance < 75) return `!${pick(({ symbol, isMine }) => symbol === "#" && isMine)}`;
  if (chance < 92) return `+${pick(({ symbol }) => /[1-8]/.test(symbol))}`;
  return (chance < 97 ? "!" : "") + pick(() => true);
}

/** A setup and legal moves for it: reveals, flags, chords and sweeps, some of them wrong and some idle. */
export function generateGame(seed: string): { setup: Literal; moves: string } {
  const roll = diceFor(seed);
  const setup = randomSetup(roll);
  const length = 1 + roll(120);
  const moves: string[] = [];
  for (let game = newGame(setup as Setup); moves.length < length && ["ready", "playing"].includes(status(game)); ) {
    const move = randomMove(roll, rows(game), layout(game));
    game = play(game, move);
    // On some grids no board can be found that logic clears.
    if (problem(game)) break;
    moves.push(move);
  }
  return { setup, moves: moves.join(" ") };
}
