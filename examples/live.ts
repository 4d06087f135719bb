// biome-ignore-all format: each parameter is a line of the board
import type { LiveBoard, LiveGame } from "typesweeper";

// Type moves before the last backtick, each with a space after it:
// e5 reveals, !e5 flags, +e5 chords, and ? asks for a hint.
// prettier-ignore
export const board: LiveBoard<Game> = (
  _is,
  _so,
  _aa,
  ___,
  _01,
  _02,
  _03,
  _04,
  _05,
  _06,
  _07,
  _08,
  _09,
  ..._end
) => {};
// prettier-ignore
export type Game = LiveGame<{ level: "beginner"; seed: 42 }, `
e5 `>;
