/** The generator and the placing of mines. This is part of the saved-game format: see docs/format.md. */

import type { TooManyDraws } from "../engine/board/sizes.js";
import type { TooManyBits } from "../engine/random/bits.js";
import type { FirstClickRule } from "../engine/random/pairs.js";
import type { AnySeed, SeedKinds, SeedTooLong } from "../engine/random/seed.js";
import { block, type Cells, cellAt, cellsOf, type Grid } from "./grid.js";
import { isWhole, length, mustBe, rangeProblem } from "./input.js";

const GOLDEN = 0x9e3779b9;

export function nextWord(word: number): number {
  const first = word ^ (word << 13);
  const second = first ^ (first >>> 17);
  return (second ^ (second << 5)) >>> 0;
}

/** One step, then each hex digit `d` becomes `3 ** d % 17 - 1`. */
export function stir(word: number): number {
  const digits = [...nextWord(word).toString(16).padStart(8, "0")];
  return digits.reduce((result, digit) => result * 16 + (3 ** Number.parseInt(digit, 16) % 17) - 1, 0);
}

export function mixSeed(seed: AnySeed): number {
  const absorbed =
    typeof seed === "object"
      ? Number.parseInt(`0${seed.join("")}`, 2)
      : [...`${seed}`].reduce((word, character) => stir(word ^ (character.charCodeAt(0) << 24)), GOLDEN);
  return stir(stir(stir(absorbed))) || GOLDEN;
}

/** The endless cells that a word leads to, repeats and all. Each later word gives two, unless a byte is unfair. */
export function* randomCells({ width, height }: Grid, start: number): Generator<string, never> {
  const isFair = (byte: number, sides: number): boolean => byte < 256 - (256 % sides);
  for (let word = nextWord(start); ; word = nextWord(word)) {
    for (const half of [word >>> 16, word & 0xffff]) {
      const [across, down] = [half >>> 8, half & 0xff];
      if (isFair(across, width) && isFair(down, height)) yield cellAt(across % width, down % height);
    }
  }
}

/** The twin of `RandomsBitsPair` and `SetBomb`. */
export function placeMines(seed: AnySeed, grid: Grid, count: number, click: string, spare: FirstClickRule): Cells {
  const area = grid.width * grid.height;
  const opening = block(grid, click);
  const spared = spare === "opening" && count + opening.length <= area ? opening : [click];
  const drawsMines = 2 * count <= area - spared.length;

  const taken = new Set(spared);
  const cells = randomCells(grid, mixSeed(seed));
  while (taken.size < (drawsMines ? spared.length + count : area - count)) taken.add(cells.next().value);

  return new Set(drawsMines ? [...taken].slice(spared.length) : cellsOf(grid).filter((cell) => !taken.has(cell)));
}

export function seedProblem(seed: unknown): string | undefined {
  if (Array.isArray(seed)) {
    if (seed.length > 32)
      return `seed must be at most 32 bits, not ${seed.length}` satisfies TooManyBits<"seed", number>;
    const bad = seed.findIndex((bit) => bit !== "0" && bit !== "1");
    return bad < 0 ? undefined : mustBe("each bit of seed", "'0' or '1'", seed[bad]);
  }
  if (typeof seed === "string" && length(seed) > 500)
    return "seed must be at most 500 characters long" satisfies SeedTooLong;
  if (typeof seed === "string" ? /^[ -~]*$/.test(seed) : isWhole(seed)) return undefined;
  return mustBe("seed", "a whole number, printable ASCII text or a tuple of bits" satisfies SeedKinds, seed);
}

export function sizeProblem(width: unknown, height: unknown, mines: unknown): string | undefined {
  return (
    rangeProblem("width", width, 1, 100) ??
    rangeProblem("height", height, 1, 100) ??
    minesProblem(mines, Number(width) * Number(height))
  );
}

function minesProblem(mines: unknown, area: number): string | undefined {
  const problem = rangeProblem("mines", mines, 0, area - 1);
  if (problem || Math.min(Number(mines), area - Number(mines)) <= 2500) return problem;
  return `mines must be at most 2500, or at least ${area - 2500}, on a board this large, not ${mines}` satisfies TooManyDraws<
    "mines",
    string,
    string
  >;
}
