/** Checks that some placement of the mines fits a position. The rest of the solver takes that for granted. */

import { areaOf, inOrder, neighborhood } from "../game/grid.js";
import type { Game } from "../game/state.js";
import { atFirstSight, deduce, hasFewClues, type Knowledge } from "./deduce.js";
import * as say from "./reasons.js";
import { allowedSums, sums } from "./search.js";
import { type Sight, sightOf } from "./sight.js";
import { fullestWalk, unsolvedOf } from "./walk.js";

/** What is wrong, and the key of the setup that is at fault. */
type Contradiction = { readonly problem: string; readonly key: "position" | "mines" } | undefined;

/** It tries each number alone, then with what deduction proves, then each part of the border, and last the total. */
export function contradiction(game: Game): Contradiction {
  const seen = sightOf(game);
  const { grid, open, total: mines } = seen;
  const at = (cell: string, message: (number: number, cell: string) => string): Contradiction => ({
    problem: message(seen.numberAt(cell), cell),
    key: "position",
  });

  const alone = firstUnmet(seen, atFirstSight(seen, []));
  if (alone) return at(alone, say.noRoomFor);
  if (!hasFewClues(seen)) return boundsProblem(mines, 0, areaOf(grid) - open.size);

  const known = deduce(seen);
  const unmet = firstUnmet(seen, known);
  if (unmet) return at(unmet, say.cannotAllBeRight);

  const puzzle = unsolvedOf(seen, known);
  const { parts, isWhole } = fullestWalk(puzzle);
  const deadEnd = parts.find((part) => part.ways.size === 0)?.steps.findLast((step) => step.before.length > 0);
  if (deadEnd?.clues[0]) return at(deadEnd.clues[0].cell, say.cannotAllBeRight);

  const proved = known.mines.size;
  const onBorder = isWhole ? sums(parts) : [0, puzzle.border.length];
  const outside = boundsProblem(
    mines,
    proved + Math.min(...onBorder),
    proved + Math.max(...onBorder) + puzzle.interior.length,
  );
  if (outside || !isWhole || allowedSums(parts, puzzle).length > 0) return outside;
  return { problem: say.noPlacementOf(mines), key: "mines" };
}

/** The first number that touches too many proved mines, or has too few unknown cells for the rest. */
function firstUnmet(seen: Sight, { safe, mines }: Knowledge): string | undefined {
  const unmet = [...seen.open].filter((cell) => {
    const around = neighborhood(seen.grid, cell);
    const need = seen.numberAt(cell) - around.filter((near) => mines.has(near)).length;
    return need < 0 || need > around.filter((near) => !safe.has(near) && !mines.has(near)).length;
  });
  return inOrder(unmet)[0];
}

function boundsProblem(total: number, least: number, most: number): Contradiction {
  if (total < least) return { problem: say.tooFewMines(total, least), key: "mines" };
  return total > most ? { problem: say.tooManyMines(total, most), key: "mines" } : undefined;
}
