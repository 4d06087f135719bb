import type { Digit } from "../core/tally.js";

/** What a cell can show: the alphabet of `Rows`. */
export type Face = "#" | "F" | "X" | "*" | "W" | NumberFace;

export type NumberFace = Exclude<Digit, "9">;
