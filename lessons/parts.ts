// The parts of the game that later lessons build on. They come from the solutions, so that you can start at any lesson.
// Once a lesson passes, change "solution" to "exercise" on its line, and the rest of the course runs on your own types.

export type { Bit, ColumnIndex, Flip } from "./01-conditionals/solution.js";
