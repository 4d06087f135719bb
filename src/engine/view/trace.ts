/** A game, one move at a time. */
import type { ColumnsIn } from "../board/cells.js";
import type { AnyField } from "../board/field.js";
import type { AnyGrid } from "../board/grid.js";
import type { Refusal } from "../core/input.js";
import type { Least } from "../core/names.js";
import type { Next } from "../core/steps.generated.js";
import type { Move, ReadMove } from "../game/notation.js";
import type { HasMines } from "../game/queries.js";
import type { Script } from "../game/script.js";
import type { Game, Stop } from "../game/state.js";
import type { Turn } from "../game/turn.js";
import type { NextWave } from "../rules/flood.js";
import type { ChordStart } from "../rules/moves.js";
import type { Hover } from "./show.js";

/** One step for each move of a script, up to the first bad one. A bad setup gives one step that says so. */
export type Steps<G extends Game, Read> = G["feedback"]["problem"] extends string
  ? [Halt<G>]
  : Read extends Script
    ? StepPages<G, "", Read["pages"], []>
    : [Halt<Stop<G, (Read & Refusal)["problem"]>>];

type TooLongToTrace = "Trace shows at most 500 moves";

type StepPages<
  G extends Game,
  Page extends string,
  Pages,
  Done extends unknown[],
> = G["feedback"]["problem"] extends string
  ? Done
  : Page extends `${infer Text};${infer Rest}`
    ? Done["length"] extends 500
      ? [...Done, Halt<Stop<G, TooLongToTrace>>]
      : Turn<G, ReadMove<G["field"]["grid"], Text>, Text> extends infer After extends Game
        ? StepPages<After, Rest, Pages, [...Done, Step<G, After, Text>]>
        : never
    : Pages extends [infer First extends string, ...infer Later]
      ? StepPages<G, First, Later, Done>
      : Done;

/** The members of an object type are computed only when they are read, so a step costs little until it is hovered. */
type Step<Before extends Game, After extends Game, Text extends string> = Text extends unknown
  ? {
      move: Text;
      did: Did<Before, After, ReadMove<Before["field"]["grid"], Text>>;
      waves: WavesOf<Before, After, ReadMove<Before["field"]["grid"], Text>>;
      status: After["status"];
      board: Hover<After>;
    }
  : never;

type Halt<G extends Game> = G extends unknown
  ? { move: ""; did: G["feedback"]["problem"]; waves: []; status: G["status"]; board: Hover<G> }
  : never;

type Did<Before extends Game, After extends Game, Read> = After["feedback"]["problem"] extends string
  ? After["feedback"]["problem"]
  : After["feedback"]["note"] extends string
    ? `nothing: ${After["feedback"]["note"]}`
    : Read extends Move<infer Verb, infer Cell>
      ? Verb extends "flag"
        ? Cell extends After["flags"]
          ? `flagged ${Cell}`
          : `took the flag off ${Cell}`
        : `${Placed<Before>}${After["status"] extends "lost" ? "hit a mine" : "opened cells"} ${Verb extends "chord" ? "round" : After["status"] extends "lost" ? "at" : "from"} ${Cell}`
      : never;

type Placed<G extends Game> =
  HasMines<G> extends true
    ? ""
    : `placed ${G["settings"]["mines"]} ${G["settings"]["mines"] extends 1 ? "mine" : "mines"}, then `;

type WavesOf<Before extends Game, After extends Game, Read> = [After["open"]] extends [Before["open"]]
  ? []
  : Read extends Move<infer Verb, infer Cell>
    ? Waves<
        After["field"],
        Verb extends "chord"
          ? Extract<ChordStart<After["field"], Cell, Before["open"], Before["flags"]>, string>
          : Cell,
        Before["open"],
        Before["flags"]
      >
    : never;

/** The same waves as `Flood`, each written out in reading order. After 200, one last entry says that there are more. */
type Waves<
  Field extends AnyField,
  Wave extends string,
  Open extends string,
  Flags extends string,
  Done extends string[] = [],
> = [Wave] extends [never]
  ? Done
  : Done["length"] extends 200
    ? [...Done, "and more"]
    : Spell<Field["grid"], Wave> extends infer Text extends string
      ? Waves<Field, NextWave<Field, Wave, Open | Wave, Flags>, Open | Wave, Flags, [...Done, Text]>
      : never;

type Spell<
  Grid extends AnyGrid,
  Cells extends string,
  Rows = Grid["rowOf"][Cells],
  Row extends string = "1",
  Text extends string = "",
> = [Rows] extends [never]
  ? Text
  : Row extends Rows
    ? Spell<Grid, Cells, Exclude<Rows, Row>, Next[Row], SpellRow<ColumnsIn<Grid, Cells, Row>, Row, Text>>
    : Spell<Grid, Cells, Rows, Next[Row], Text>;

type SpellRow<Columns extends string, Row extends string, Text extends string, From extends string = "a"> = [
  Columns,
] extends [never]
  ? Text
  : Least<Columns, From> extends infer Column extends string
    ? SpellRow<Exclude<Columns, Column>, Row, Text extends "" ? `${Column}${Row}` : `${Text} ${Column}${Row}`, Column>
    : never;
