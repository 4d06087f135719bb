// Hover `Board`. Your types fill it in.
import type { Drawing } from "../draw.js";
import type { ToggleFlag } from "../parts.js";
import type { Equal, SloppyToggle } from "./exercise.js";

export type Board = Drawing<Tested<View>, 4, 4, { goal: "! where SloppyToggle errs" }>;

type View = [["#", "F", "#", "#"], [1, 2, "#", "#"], [0, 2, "F", "#"], [0, 2, "F", "#"]];

type Tested<Rows> = { [Y in keyof Rows]: TestedRow<Rows[Y]> };
type TestedRow<Row> = { [X in keyof Row]: Verdict<Row[X], Equal<SloppyToggle<Row[X]>, ToggleFlag<Row[X]>>> };
type Verdict<Mark, IsRight> = IsRight extends true ? Mark : IsRight extends false ? "!" : "?";
