// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type { Answer } from "./arena.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  Apply: [Yours.Apply<this["given"][0], this["given"][1]>, Right.Apply<this["given"][0], this["given"][1]>];
  MapList: [Yours.MapList<this["given"][0], this["given"][1]>, Right.MapList<this["given"][0], this["given"][1]>];
  Wins: [Yours.Wins<this["given"][0], this["given"][1]>, Right.Wins<this["given"][0], this["given"][1]>];
}

/** The last argument is the picture that the bot answers. */
export interface Answers extends Call {
  OneNumber: [Answer<Yours.OneNumber, this["given"][0]>, Answer<Right.OneNumber, this["given"][0]>];
  Guessing: [
    Answer<Yours.Guessing<this["given"][0]>, this["given"][1]>,
    Answer<Right.Guessing<this["given"][0]>, this["given"][1]>,
  ];
}
