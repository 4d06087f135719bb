/** Which boards the generator can make. */
import { rangeProblem } from "./input.js";
import { LIMITS } from "./limits.js";
import * as say from "./messages.js";

export const sideProblem = (key: string, side: unknown): string | undefined => rangeProblem(key, side, 1, LIMITS.side);

/** The generator draws the mines or the safe cells, whichever are fewer, and may draw only so many. */
export function minesProblem(mines: unknown, area: number): string | undefined {
  const problem = rangeProblem("mines", mines, 0, area - 1);
  if (problem) return problem;
  const count = Number(mines);
  return Math.min(count, area - count) <= LIMITS.draws ? undefined : say.tooManyDraws(area - LIMITS.draws, count);
}
