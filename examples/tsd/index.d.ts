// The types under test. tsd looks for this file, and for its tests in index.test-d.ts beside it.
import type { NewGame, Play } from "typesweeper";

/** My level, after these moves. */
export type MyLevel<Moves extends string> = Play<NewGame<{ layout: ["*...", "....", "...*"] }>, Moves>;
