// The text of a game that the page starts.
import { gameFileText, type Literal, typeText } from "../../src/formats/game-text.js";

export interface NewGame {
  readonly setup: Literal;
  readonly moves: string;
}

/** What stands between `<` and `>`. The moves get a line of their own; in a live game a space ends each. */
export function writtenArguments({ setup, moves }: NewGame, isLive = false): string {
  return `\n  ${typeText(setup)},\n  ${isLive ? `\`\n${moves && `${moves} `}\`` : `${typeText(moves)}\n`}`;
}

export const gameFile = (game: NewGame): string =>
  gameFileText([`export type Game = Minesweeper<${writtenArguments(game)}>;`]);

export const FIRST_GAME = gameFile({ setup: { level: "beginner", seed: 42 }, moves: "e5" });
