/** A game, one move at a time. It plays each move as `Play` does, and then reads off what the move did. */
import type { ListCells } from "../board/cells.js";
import type { AnyField } from "../board/field.js";
import type { CellName } from "../board/grid.js";
import type { EvaluateNow } from "../core/idioms.js";
import type { None } from "../core/input.js";
import type { Limits } from "../core/limits.js";
import type { Plural } from "../core/text.js";
import type { PlayPage } from "../game/page.js";
import type { PlayScript, ScriptFor } from "../game/play.js";
import type { HasMines } from "../game/queries.js";
import type { AnyGame, Stop, WithHintRequest } from "../game/state.js";
import type { Move } from "../moves/notation.js";
import type { AsWritten, Script } from "../moves/script.js";
import type { FloodBurst, Flooding } from "../rules/flood.js";
import type { ChordCells } from "../rules/moves.js";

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

type TooLongToTrace = `Trace shows at most ${Limits["tracedMoves"]} moves`;

/** Takes the first move off the first page. The step of the very last move also answers a final `?`. */
type TracePages<
  G extends AnyGame,
  Pages,
  Asks,
  Done extends AnyStep[] = [],
> = G["problem"] extends string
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

type Halt<G extends AnyGame> = { move: ""; did: G["problem"] & string; waves: []; after: G };

type Did<Before extends AnyGame, After extends AnyGame> = After["problem"] extends string
  ? After["problem"]
  : After["progress"]["note"] extends ""
    ? After["lastMove"] extends `!${infer Cell}`
      ? Cell extends After["flags"]
        ? `flagged ${Cell}`
        : `took the flag off ${Cell}`
      : `${Placed<Before>}${Opened<After["lastMove"], After["status"]>}`
    : `nothing: ${After["progress"]["note"]}`;

type Placed<G extends AnyGame> =
  HasMines<G> extends true ? "" : `placed ${Plural<G["settings"]["mines"], "mine">}, then `;

type Opened<Made extends Move, Status> = Made extends `+${infer Cell}`
  ? `${Status extends "lost" ? "hit a mine" : "opened cells"} round ${Cell}`
  : `${Status extends "lost" ? "hit a mine at" : "opened cells from"} ${Made}`;

type WavesOf<Before extends AnyGame, After extends AnyGame> = [After["open"]] extends [Before["open"]]
  ? []
  : Waves<After["field"], Flooding<FirstWave<Before, After["lastMove"]>, never>, Before["open"] | Before["flags"]>;

type FirstWave<G extends AnyGame, Made extends Move> = Made extends `+${infer Cell}`
  ? ChordCells<G["field"], G["progress"], Cell>
  : Made;

/** Runs the flood one wave at a time, and writes each out. Past the limit, one last entry says that there are more. */
type Waves<Field extends AnyField, Now extends Flooding, Walls extends CellName, Done extends string[] = []> = [
  Now["wave"],
] extends [never]
  ? Done
  : Done["length"] extends Limits["tracedWaves"]
    ? [...Done, "and more"]
    : [ListCells<Field["grid"], Now["wave"]>, FloodBurst<Field, Now["wave"], Now["reached"], Walls, "1">] extends [
          infer Text extends string,
          infer Later extends Flooding,
        ]
      ? Waves<Field, Later, Walls, [...Done, Text]>
      : never;
