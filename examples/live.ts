// biome-ignore-all format: each parameter is a line of the board
import type { LiveBoard, LiveGame } from "typesweeper";

// Type moves before the last backtick, each with a space after it: e5 reveals,
// !e5 flags, +e5 chords, * sweeps, ? asks for a hint, and % shows the odds.
// For a new game, delete the moves first, and only then change the seed.
// prettier-ignore
export const board: LiveBoard<Game, [9, 9]> = (
 _game,
     _,
   _01,
   _02,
   _03,
   _04,
   _05,
   _06,
   _07,
   _08,
   _09,
    __,
 _says,
) => _says;
// prettier-ignore
export type Game = LiveGame<{ level: "beginner"; seed: 42; theme: "shade" }, `
e5 `>;
