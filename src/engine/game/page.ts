import type { ReadMove } from "../moves/notation.js";
import type { AsWritten } from "../moves/script.js";
import type { AnyGame } from "./state.js";
import type { Turn } from "./turn.js";

/**
 * `G` after the moves of one page of a script, up to the first bad one.
 *
 *     for (const text of page.split(" ")) if (!game.problem) game = turn(game, readMove(text), text)
 */
export type PlayPage<G extends AnyGame, Page extends string> = G["problem"] extends string
  ? G
  : Page extends `${infer Text} ${infer Rest}`
    ? PlayPage<Turn<G, ReadMove<G["field"]["grid"], AsWritten<Text>>, AsWritten<Text>>, Rest>
    : G;
