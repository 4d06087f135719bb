/** One move on a game: checks that it may be made, asks the rules what it does, and records that. */
import type { AnyField, FieldOf } from "../board/field.js";
import type { Refusal } from "../core/input.js";
import type { Decimal, TenTimes } from "../core/tally.js";
import type { Clip } from "../core/text.js";
import type { Flood } from "../rules/flood.js";
import type { ChordStart, Idle, RevealStart, ToggleFlag } from "../rules/moves.js";
import type { AnyStatus, Outcome } from "../rules/outcome.js";
import type { Move } from "./notation.js";
import type { PlaceMines } from "./place-mines.js";
import type { AnyPlacement, Feedback, Game, GameOf, NoFeedback, Stop } from "./state.js";

export type BadMove<Number extends string, Text extends string, Why extends string> = `move ${Number} (${Text}) ${Why}`;
export type AfterEnd<Status extends string> =
  `comes after the end: the game is ${Status}, so take the move out or start a new game`;
export type TooManyMoves = "is one too many: a game has at most 10000 moves";

type MostMoves = TenTimes<TenTimes<TenTimes<TenTimes<"*">>>>;

/** `G` after the move that `Text` was read as: a `Move`, or a `Refusal`. */
export type Turn<G extends Game, Read, Text extends string> = G["status"] extends "ready" | "playing"
  ? G["moves"] extends `${MostMoves}${string}`
    ? Refuse<G, Text, TooManyMoves>
    : Read extends Move<infer Verb, infer Cell>
      ? Verb extends "reveal"
        ? Uncover<G, Cell, RevealStart<Cell, G["open"], G["flags"]>, Text>
        : Verb extends "flag"
          ? Mark<G, Cell, ToggleFlag<Cell, G["open"], G["flags"]>>
          : Uncover<G, Cell, ChordStart<G["field"], Cell, G["open"], G["flags"]>, Text>
      : Refuse<G, Text, (Read & Refusal)["problem"]>
  : Refuse<G, Text, AfterEnd<G["status"]>>;

type Refuse<G extends Game, Text extends string, Why extends string> = Stop<
  G,
  BadMove<Decimal<`${G["moves"]}*`>, Clip<Text>, Why>
>;

type Uncover<G extends Game, Cell extends string, Start, Text extends string> = [Start] extends [string]
  ? G["status"] extends "ready"
    ? G["settings"]["placement"] extends infer Placement extends AnyPlacement
      ? Dealt<G, Cell, PlaceMines<G["field"]["grid"], G["settings"]["mines"], Placement, Cell>, Text>
      : Spread<G, G["field"], Cell, Start>
    : Spread<G, G["field"], Cell, Start>
  : Idled<G, Cell, Start>;

type Dealt<G extends Game, Cell extends string, Mines, Text extends string> = [Mines] extends [string]
  ? Spread<G, FieldOf<G["field"]["grid"], Mines>, Cell, Cell>
  : Refuse<G, Text, (Mines & Refusal)["problem"]>;

type Spread<G extends Game, Field extends AnyField, Cell extends string, Start extends string> = Opened<
  G,
  Field,
  Cell,
  Start,
  Flood<Field, Start, G["open"], G["flags"]>,
  `${G["moves"]}*`
>;

/** The game in which `Open` is open, after a move on `Cell` that opened `Start` first. */
export type Opened<
  G extends Game,
  Field extends AnyField,
  Cell extends string,
  Start extends string,
  Open extends string,
  Moves extends string,
> =
  Outcome<Field, Start, Open> extends infer Status extends AnyStatus
    ? GameOf<G["settings"], Field, Open, G["flags"], Status, Moves, Cell, NoFeedback>
    : never;

type Mark<G extends Game, Cell extends string, Flags> = [Flags] extends [string]
  ? GameOf<G["settings"], G["field"], G["open"], Flags, G["status"], `${G["moves"]}*`, Cell, NoFeedback>
  : Idled<G, Cell, Flags>;

/** A move that changes nothing still counts, and leaves a note. */
type Idled<G extends Game, Cell extends string, Why> = Why extends Idle
  ? GameOf<
      G["settings"],
      G["field"],
      G["open"],
      G["flags"],
      G["status"],
      `${G["moves"]}*`,
      Cell,
      Feedback<undefined, Why["note"], false>
    >
  : never;
