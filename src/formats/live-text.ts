// The text of a file with a live board: a function whose parameters the editor follows with the board's lines.
import { type Literal, typeText } from "./game-text.js";

/** The parameters before the rows: the status, what the game has to say, and the two lines of column letters. */
const HEAD = ["_is", "_so", "_aa", "___"];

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

/**
 * The board comes first and the moves last, so that growing moves push nothing down. A formatter would join the
 * parameters into one line, and no indent suits both Prettier and Biome, so both are told to keep off.
 */
export function liveFileText(setup: Literal, height: number, moves: string): string {
  const rows = Array.from({ length: height }, (_, y) => `_${String(y + 1).padStart(2, "0")}`);
  return `// biome-ignore-all format: each parameter is a line of the board
import type { LiveBoard, LiveGame } from "typesweeper";

// Type moves before the last backtick, each with a space after it:
// e5 reveals, !e5 flags, +e5 chords, and ? asks for a hint.
// prettier-ignore
export const board: LiveBoard<Game> = (
${[...HEAD, ...rows].map((name) => `  ${name},`).join("\n")}
  ..._end
) => {};
// prettier-ignore
export type Game = LiveGame<${typeText(setup)}, \`
${moves && `${moves} `}\`>;
`;
}
