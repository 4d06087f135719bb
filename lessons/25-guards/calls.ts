// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  Problem: [Yours.Problem<this["given"][0], this["given"][1]>, Right.Problem<this["given"][0], this["given"][1]>];
  Offers: [Yours.Offers<this["given"][0], this["given"][1]>, Right.Offers<this["given"][0], this["given"][1]>];
  Legal: [Yours.Legal<this["given"][0], this["given"][1]>, Right.Legal<this["given"][0], this["given"][1]>];
}

// Real calls, to see what the compiler infers. Until your signatures are written, these take any argument.
type Unwritten = <_Text>(cell: unknown) => "TODO";
export declare const play: Yours.Play extends "TODO" ? Unwritten : Yours.Play;
export declare const game: Yours.Game<"a1"> extends "TODO" ? { open: "TODO"; play: Unwritten } : Yours.Game<"a1">;

export const opened = play("h8");
export const later = game.play("b1");

/* eslint @typescript-eslint/no-unused-vars: off */
