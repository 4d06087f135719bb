import { randomInt } from "node:crypto";
import { numberOrText } from "../compiler/index.js";
import type { Literal } from "../formats/game-text.js";

export const DEFAULT_LEVEL = "beginner";

/** What `withBoardOptions` gives, with a seed and a theme where a command has them. */
export interface SetupOptions {
  readonly level?: string;
  readonly width?: number;
  readonly height?: number;
  readonly mines?: number;
  /** `false` after `--no-guess`. */
  readonly guess?: boolean;
  /** A name, or the rows of a stencil with `/` between them. */
  readonly grid?: string | undefined;
  readonly wrap?: boolean;
  readonly seed?: string;
  readonly theme?: Literal | undefined;
}

export const randomSeed = (): number => randomInt(1, 1_000_000);

export function setupOf({ level, width, height, mines, seed, guess, grid, wrap, theme }: SetupOptions): Literal {
  const isCustom = [width, height, mines].some((value) => value !== undefined);
  return {
    ...(isCustom ? { width, height, mines } : { level: level ?? DEFAULT_LEVEL }),
    seed: seed === undefined ? randomSeed() : numberOrText(seed),
    ...(guess === false && { noGuess: true }),
    ...(grid !== undefined && grid !== "square" && { grid: /^[xo./]+$/.test(grid) ? grid.split("/") : grid }),
    ...(wrap && { wrap }),
    ...(theme !== undefined && { theme }),
  };
}
