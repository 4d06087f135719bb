// Hover `Board`. Your types fill it in, and a `?` is a cell that they have no answer for yet.
import type { Drawing } from "../draw.js";
import type { IsMine, ToggleFlag } from "./exercise.js";

export type Board = Drawing<Grid, 4, 4, { goal: "a flag on each of 5 mines" }>;

type Grid = [[Safe, Mine, Safe, Mine], [Safe, Safe, Safe, Safe], [Safe, Safe, Mine, Safe], [Safe, Safe, Mine, Mine]];

type Safe = FlagIf<IsMine<"_">>;
type Mine = FlagIf<IsMine<"B">>;
type FlagIf<Answer> = Answer extends true ? ToggleFlag<"#"> : Answer extends false ? "#" : "?";
