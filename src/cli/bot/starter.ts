/** The file that `init --bot` writes. */
import { cellName } from "../../formats/cells.js";
import { hoverGame, type Literal } from "../../formats/game-text.js";
import { newGame, play, rows, type Setup, status } from "../../mirror/internal.js";

/** Where a bot's games start: at d4, or as near to it as a small board goes. */
export function firstCellOf(setup: Literal): string {
  const board = rows(newGame(setup as Setup));
  return cellName({ x: Math.min(4, board[0]?.length ?? 1) - 1, y: Math.min(4, board.length) - 1 });
}

/** The step of a trace that is the bot's first turn. A game that the first click ends has only that click. */
const firstTurnOf = (setup: Literal): number =>
  status(play(newGame(setup as Setup), firstCellOf(setup))) === "playing" ? 1 : 0;

/** It is laid out as Prettier would lay it out. */
export const botFileText = (setup: Literal): string => `import type {
  AssertWon,
  At,
  Autoplay,
  Bot,
  Cells,
  CountCells,
  Game,
  Minesweeper,
  Neighbors,
  Show,
  Trace,
} from "typesweeper";

type Digit = "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8";

/** The hidden neighbors of each number that has just that many \`Shown\` cells round it. */
type Settled<
  G extends Game,
  Shown extends "#" | "F",
  Cell = Neighbors<G, Cells<G, "#">, Digit>,
> = Cell extends string
  ? At<G, Cell> extends \`\${CountCells<Neighbors<G, Cell, Shown>>}\`
    ? Neighbors<G, Cell, "#">
    : never
  : never;

/** In each turn it is shown a \`view\`, and names the cells to flag and to reveal. It never guesses, so it can get stuck. */
export interface MyBot extends Bot {
  flag: Settled<this["view"], "#" | "F">;
  reveal: Settled<this["view"], "F">;
}

${hoverGame("Start", setup, firstCellOf(setup))}

// Hover over Match to see how the game ended, and over Turn for what the bot saw and answered in one turn.
export type Match = Show<Autoplay<Start, MyBot>>;
export type Turn = Trace<Match>[${firstTurnOf(setup)}];

// A test: it compiles only while the bot wins this board.
export type Test = AssertWon<
  Autoplay<Minesweeper<{ level: "beginner"; seed: 2 }, "d4">, MyBot>
>;
`;
