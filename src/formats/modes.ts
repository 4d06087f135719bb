import { Failure } from "../failure.js";

/** RMV and EVF number their game modes alike. Those from 11 to 16 play on by themselves after a chord or a flag. */
export function checkMode(mode: number): void {
  if (mode < 11 || mode > 16) return;
  throw new Failure("the replay is of a recursive mode, whose chords and flags follow other rules than ours");
}
