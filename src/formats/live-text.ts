// The text of a file with a live board: a function whose parameters the editor follows with the board's lines.
import { newGame, rows, type Setup } from "../mirror/internal.js";
import { type Literal, typeText } from "./game-text.js";

/** What an editor shows at once on a screen of 1920×1080, beside the moves. An emoji takes the room of two cells. */
const MOST = { rows: 40, emojiColumns: 50 };

/** Why a board of this size cannot stay in view, if it cannot. */
export function whyNotLive(width: number, height: number, isEmoji: boolean): string | undefined {
  if (height > MOST.rows) return `a live board has room for ${MOST.rows} rows, not ${height}`;
  if (isEmoji && width > MOST.emojiColumns) {
    return `a live board has room for ${MOST.emojiColumns} columns of emoji, not ${width}`;
  }
  return undefined;
}

/** A name for each line of `LiveBoard`. Those of the column letters are blank, to read as the margin. */
function lineNames(width: number, height: number): string[] {
  const rows = Array.from({ length: height }, (_, y) => `_${String(y + 1).padStart(2, "0")}`);
  const [above, below] =
    width > 26
      ? [
          ["_", "__"],
          ["___", "____"],
        ]
      : [["_"], ["__"]];
  return ["_game", ...above, ...rows, ...below, "_says"];
}

/**
 * The function that shows the game `name`, with lines for the board of a valid `setup`. The names end in one column, so
 * that the lines start in one. It returns its last parameter, since ESLint then takes none of them for unused.
 */
export function liveBoardText(name: string, setup: Literal): string {
  const board = rows(newGame(setup as Setup));
  const [width, height] = [board[0]?.length ?? 0, board.length];
  const lines = lineNames(width, height).map((line) => `${line.padStart(6)},\n`);
  return `LiveBoard<${name}, [${width}, ${height}]> = (\n${lines.join("")}) => _says`;
}

/**
 * The board comes first and the moves last, so that growing moves push nothing down. A formatter would join the
 * parameters into one line, and no indent suits both Prettier and Biome, so both are told to keep off.
 */
export function liveFileText(setup: Literal, moves: string): string {
  return `// biome-ignore-all format: each parameter is a line of the board
import type { LiveBoard, LiveGame } from "typesweeper";

// Type moves before the last backtick, each with a space after it: e5 reveals,
// !e5 flags, +e5 chords, * sweeps, ? asks for a hint, and % shows the odds.
// For a new game, delete the moves first, and only then change the seed.
// prettier-ignore
export const board: ${liveBoardText("Game", setup)};
// prettier-ignore
export type Game = LiveGame<${typeText(setup)}, \`
${moves && `${moves} `}\`>;
`;
}
