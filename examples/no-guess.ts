// A board that logic alone clears. Hover over `Game` to play it, or over `Solved` to watch the compiler do so.
import type { AssertWon, Minesweeper, NewGame, Play, Show, Solve } from "typesweeper";

type Fair = { level: "expert"; seed: 7; noGuess: true };

export type Game = Minesweeper<Fair, "o8 ?">;

export type Solved = AssertWon<Show<Solve<Play<NewGame<Fair>, "o8">>>>;
