/** A game, one move at a time. It plays each move as `Play` does, and then reads off what the move did. */
import type { FirstInOrder, TallyCells } from "../../board/cells.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { EvaluateNow } from "../../core/idioms.js";
import type { None } from "../../core/input.js";
import type { Limits } from "../../core/limits.js";
import type { Decimal } from "../../core/tally.js";
import type { Plural } from "../../core/text.js";
import type { PlayPage } from "../../game/page.js";
import type { PlayScript, ScriptFor } from "../../game/play.js";
import type { HasMines } from "../../game/queries.js";
import type { AnyGame, Stop, WithHintRequest } from "../../game/state.js";
import type { Move } from "../../moves/notation.js";
import type { AsWritten, Script } from "../../moves/script.js";
import type { WavesOf } from "./waves.js";

export interface AnyStep {
  /** The move as it was written. */
  move: string;
  did: string;
  /** The cells that opened, a text for each wave of the flood. */
  waves: string[];
  after: AnyGame;
}

/** One step for each move, up to the first bad one. A bad setup, or moves that cannot be read, give one that says so. */
export type TraceMoves<G extends AnyGame, Moves, Read = ScriptFor<G, Moves>> = [G["problem"], Read] extends [
  None,
  infer Whole extends Script,
]
  ? TracePages<G, Whole["pages"], Whole["asks"]>
  : [Halt<PlayScript<G, Read>>];

export type TooLongToTrace = `Trace shows at most ${Limits["tracedMoves"]} moves`;

/** Takes the first move off the first page. The step of the very last move also answers a final `?`. */
type TracePages<G extends AnyGame, Pages, Asks, Done extends AnyStep[] = []> = G["problem"] extends string
  ? Done
  : Pages extends [`${infer Text} ${infer Rest}`, ...infer Later]
    ? Done["length"] extends Limits["tracedMoves"]
      ? [...Done, Halt<Stop<G, TooLongToTrace>>]
      : PlayPage<G, `${Text} `> extends infer After extends AnyGame
        ? TracePages<
            After,
            Rest extends "" ? Later : [Rest, ...Later],
            Asks,
            [...Done, TracedMove<G, Text, [Rest, Later] extends ["", []] ? WithHintRequest<After, Asks> : After>]
          >
        : never
    : Done;

/** The members of an object type are computed only when they are read, so a step costs little until it is hovered. */
type TracedMove<Before extends AnyGame, Text extends string, After extends AnyGame> = Text extends EvaluateNow
  ? { move: AsWritten<Text>; did: Did<Before, After>; waves: WavesOf<Before, After>; after: After }
  : never;

export type Halt<G extends AnyGame> = { move: ""; did: G["problem"] & string; waves: []; after: G };

// biome-ignore format: one case to a line
type Did<Before extends AnyGame, After extends AnyGame> =
  After["problem"] extends string ? After["problem"]
  : "" extends After["progress"]["note"] ? Effect<Before, After>
  : `nothing: ${After["progress"]["note"]}`;

// biome-ignore format: one case to a line
type Effect<Before extends AnyGame, After extends AnyGame> =
  After["lastMove"] extends `!${infer Cell}` ? (Cell extends After["flags"] ? `flagged ${Cell}` : `took the flag off ${Cell}`)
  : After["lastMove"] extends `*${string}` ? Changes<Before, After>
  : `${Placed<Before>}${WhatOpened<After["lastMove"], After["status"]>}`;

type Placed<G extends AnyGame> =
  HasMines<G> extends true ? "" : `placed ${Plural<G["settings"]["mines"], "mine">}, then `;

type WhatOpened<Made extends Move, Status> = Made extends `+${infer Cell}`
  ? `${Status extends "lost" ? "hit a mine" : "opened cells"} round ${Cell}`
  : `${Status extends "lost" ? "hit a mine at" : "opened cells from"} ${Made}`;

/** What a move on many cells did: `"set 2 flags and opened 1 cell"`. */
// biome-ignore format: one case to a line
export type Changes<Before extends AnyGame, After extends AnyGame, Grid extends AnyGrid = After["field"]["grid"]> =
  After["problem"] extends string ? After["problem"]
  : After["status"] extends "lost" ? `hit a mine at ${FirstInOrder<Grid, After["open"] & After["field"]["mines"]>}`
  : [After["open"], After["flags"]] extends [Before["open"], Before["flags"]] ? `nothing: ${After["progress"]["note"]}`
  : `set ${HowMany<Grid, Exclude<After["flags"], Before["flags"]>, "flag">} and opened ${HowMany<Grid, Exclude<After["open"], Before["open"]>, "cell">}`;

type HowMany<Grid extends AnyGrid, Some extends CellName, Noun extends string> = Plural<
  Decimal<TallyCells<Grid, Some>>,
  Noun
>;
