// Step through a game: hover over `Step`, and change its index.
import type { Trace } from "typesweeper";

type Steps = Trace<{ level: "easy"; seed: 1 }, "a1 !b3 +b2 b2">;

export type Step = Steps[0];
