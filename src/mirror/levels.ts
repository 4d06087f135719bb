/** The levels, for the mirror and for every front end that offers a choice of them. */
import type { Levels } from "../engine/game/levels.js";

export interface Level {
  readonly name: keyof Levels;
  readonly width: number;
  readonly height: number;
  readonly mines: number;
}

const SIZES: Levels = {
  easy: [5, 5, 3],
  beginner: [9, 9, 10],
  normal: [9, 9, 10],
  intermediate: [16, 16, 40],
  hard: [16, 16, 40],
  expert: [30, 16, 99],
};

const NAMES = Object.keys(SIZES) as (keyof Levels)[];

/** The level with this name, if there is one. Names of one size are one level: `"normal"` gives beginner. */
export function levelNamed(given: unknown): Level | undefined {
  const found = NAMES.find((name) => name === given);
  if (!found) return undefined;
  const [width, height, mines] = SIZES[found];
  return { name: NAMES.find((name) => `${SIZES[name]}` === `${SIZES[found]}`) ?? found, width, height, mines };
}

/** Each level once, easiest first. */
export const LEVELS: readonly Level[] = NAMES.flatMap((name) => {
  const level = levelNamed(name);
  return level?.name === name ? [level] : [];
});
