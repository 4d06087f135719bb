/** The levels, for the mirror and for every front end that offers a choice of them. */
import type { Levels } from "../../engine/board/sizes.js";

export interface Level {
  readonly name: keyof Levels;
  readonly width: number;
  readonly height: number;
  readonly mines: number;
}

const BEGINNER = { width: 9, height: 9, mines: 10 } as const;
const INTERMEDIATE = { width: 16, height: 16, mines: 40 } as const;

const SIZES: Levels = {
  easy: { width: 5, height: 5, mines: 3 },
  beginner: BEGINNER,
  normal: BEGINNER,
  intermediate: INTERMEDIATE,
  hard: INTERMEDIATE,
  expert: { width: 30, height: 16, mines: 99 },
};

const NAMES = Object.keys(SIZES) as (keyof Levels)[];

/** The level with this name, if there is one. Names of one size are one level: `"normal"` gives beginner. */
export function levelNamed(given: unknown): Level | undefined {
  const found = NAMES.find((name) => name === given);
  if (!found) return undefined;
  return { name: NAMES.find((name) => SIZES[name] === SIZES[found]) ?? found, ...SIZES[found] };
}

/** Each level once, easiest first. */
export const LEVELS: readonly Level[] = NAMES.flatMap((name) => {
  const level = levelNamed(name);
  return level?.name === name ? [level] : [];
});
