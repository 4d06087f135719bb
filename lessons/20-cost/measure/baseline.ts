// Both engines' declarations, and no game: the cost that the other two files have in common.
export type { Count, FilledGrid, Flood } from "../../parts.js";
export type { Block, Opened } from "../exercise.js";
