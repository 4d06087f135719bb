/** The generator and the placing of mines. This is part of the saved-game format: see docs/saved-games.md. */

import type { FirstClickRule } from "../../engine/random/pairs.js";
import type { AnySeed } from "../../engine/random/seed.js";
import { areaOf, type Cells, cellAt, cellsOf, type Grid, neighborhood } from "../game/grid.js";
import { isWhole, rangeProblem } from "../game/input.js";
import { LIMITS } from "../game/limits.js";
import * as say from "../game/messages.js";
import { length } from "../game/text.js";

const WORD_BITS = 32;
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
export function drawMines(seed: AnySeed, grid: Grid, count: number, click: string, rule: FirstClickRule): Cells {
  const area = areaOf(grid);
  const opening = neighborhood(grid, click);
  const spared = rule === "opening" && count + opening.length <= area ? opening : [click];
  const drawsMines = 2 * count <= area - spared.length;

  const taken = new Set(spared);
  const cells = randomCells(grid, mixSeed(seed));
  while (taken.size < (drawsMines ? spared.length + count : area - count)) taken.add(cells.next().value);

  return new Set(drawsMines ? [...taken].slice(spared.length) : cellsOf(grid).filter((cell) => !taken.has(cell)));
}

export function seedProblem(seed: unknown): string | undefined {
  if (Array.isArray(seed)) {
    if (seed.length > WORD_BITS) return say.tooManyBits(seed.length);
    const bad = seed.findIndex((bit) => bit !== "0" && bit !== "1");
    return bad < 0 ? undefined : say.notABit(seed[bad]);
  }
  if (typeof seed === "string" && length(seed) > LIMITS.seedText) return say.seedTooLong;
  const isSeed = typeof seed === "string" ? /^[ -~]*$/.test(seed) : isWhole(seed);
  return isSeed ? undefined : say.notASeed(seed);
}

/** The generator draws the mines or the safe cells, whichever are fewer, and may draw only so many. */
export function minesProblem(mines: unknown, area: number): string | undefined {
  const problem = rangeProblem("mines", mines, 0, area - 1);
  if (problem) return problem;
  const count = Number(mines);
  return Math.min(count, area - count) <= LIMITS.draws ? undefined : say.tooManyDraws(area - LIMITS.draws, count);
}
