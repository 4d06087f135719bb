/** From a setup to a game that is ready for its first move. */

import type { TallyCells } from "../board/cells.js";
import type { AnyField, FieldOf, FieldWithoutMines } from "../board/field.js";
import type { AnyGrid, GridOf } from "../board/grid.js";
import type { Loaded, ReadLayout } from "../board/layout.js";
import type { Position, ReadPosition, ReadPositionAlone } from "../board/position.js";
import type { NoCells, NoSafeCell } from "../board/problems.js";
import type { AnyShape, ShapeIn, ShapeProblem, WrapProblem } from "../board/shapes.js";
import type { LevelNames, Levels, Size, SizeProblem } from "../board/sizes.js";
import type { OnceKnown } from "../core/idioms.js";
import type { ChoiceProblem, FirstProblem, IsAbsent, None, Option, Refusal } from "../core/input.js";
import type { RangeProblem } from "../core/range.js";
import type { Decimal, Minus, TallyOf, ToNumber } from "../core/tally.js";
import type { Placement } from "../generate/place-mines.js";
import type { FirstClickRule, FirstClickRuleProblem } from "../random/pairs.js";
import type { AnySeed, SeedProblem } from "../random/seed.js";
import type { Progress } from "../rules/moves.js";
import type { AnyStatus, Outcome } from "../rules/outcome.js";
import type { Contradiction } from "../solver/contradiction.js";
import type { SightOn } from "../solver/sight.js";
import type { KeysProblem } from "./options.js";
import type { Begin, Invalid, Settings } from "./state.js";

/** The game that `Given` describes. Themes belong to the view, so the caller says what is wrong with this one. */
// biome-ignore format: a flat ladder
export type CreateGame<Given, Theme, BadTheme> =
  FirstProblem<KeysProblem<Given>, BadTheme, ShapeProblem<Given>> extends infer Message extends string
    ? Invalid<Message>
  : IsAbsent<Option<Given, "layout">> extends false
    ? FromLayout<ReadLayout<Option<Given, "layout">>, Option<Given, "position">, ShapeIn<Given>, Theme>
  : IsAbsent<Option<Given, "position">> extends false
    ? FromPosition<ReadPositionAlone<Option<Given, "position">, ShapeIn<Given>>, Option<Given, "mines">, Theme>
  : IsAbsent<Option<Given, "level">> extends false
    ? FromLevel<Option<Given, "level">, Given, Theme>
  : FromSize<Size<Option<Given, "width">, Option<Given, "height">, Option<Given, "mines">>, Given, Theme>;

type FromLevel<Level, Given, Theme> =
  ChoiceProblem<"level", Level, keyof Levels, LevelNames> extends infer Message extends string
    ? Invalid<Message>
    : FromSize<Levels[Level & keyof Levels], Given, Theme>;

/**
 * A board with no mines yet: the first reveal places them.
 *
 * `Shape` is a parameter for speed. With an alias among its arguments, `GridOf` would be instantiated again wherever it
 * is passed on, and a no-guess Expert board would cost 40% more.
 */
type FromSize<Asked extends Size, Given, Theme, Shape extends AnyShape = ShapeIn<Given>> = Asked extends OnceKnown
  ? FirstProblem<
      SizeProblem<Asked>,
      SeedProblem<Option<Given, "seed", 1>>,
      FirstClickRuleProblem<"firstClick", Option<Given, "firstClick", "opening">>,
      ChoiceProblem<"noGuess", Option<Given, "noGuess", false>, boolean, "true or false">
    > extends infer Message extends string
    ? Invalid<Message>
    : BeginEmpty<
        Settings<Asked["mines"] & number, PlacementIn<Given>, Theme>,
        GridOf<Asked["width"] & number, Asked["height"] & number, Shape>
      >
  : never;

type BeginEmpty<Fixed extends Settings, Grid extends AnyGrid> =
  WrapProblem<Grid> extends infer Message extends string
    ? Invalid<Message>
    : Begin<Fixed, FieldWithoutMines<Grid, unknown>, NothingPlayed>;

type NothingPlayed = Progress<never, never, "ready", "">;

type PlacementIn<Given> = [
  Option<Given, "seed", 1>,
  Option<Given, "firstClick", "opening">,
  Option<Given, "noGuess", false>,
] extends [infer Seed extends AnySeed, infer Rule extends FirstClickRule, infer NoGuess extends boolean]
  ? Placement<Seed, Rule, NoGuess>
  : never;

type FromLayout<Read, GivenPosition, Shape extends AnyShape, Theme> = Read extends Loaded
  ? 0 extends Read["width"] | Read["height"]
    ? Invalid<NoCells<"layout">>
    : FromField<FieldOf<GridOf<Read["width"], Read["height"], Shape>, Read["mines"]>, GivenPosition, Theme>
  : InvalidFor<Read>;

// biome-ignore format: a flat ladder
type FromField<Field extends AnyField, GivenPosition, Theme> =
  [Field["safe"]] extends [never] ? Invalid<NoSafeCell>
  : WrapProblem<Field["grid"]> extends infer Message extends string ? Invalid<Message>
  : IsAbsent<GivenPosition> extends true ? Begin<FixedMines<Field, Theme>, Field, NothingPlayed>
  : Resume<FixedMines<Field, Theme>, ReadPosition<Field, GivenPosition>>;

type FixedMines<Field extends AnyField, Theme> =
  ToNumber<Decimal<TallyCells<Field["grid"], Field["mines"]>>> extends infer Count extends number
    ? Settings<Count, "layout", Theme>
    : never;

type Resume<Fixed extends Settings, Read> = Read extends Position
  ? BeginAt<Fixed, Read, Outcome<Read["field"], Read["open"], Read["open"]>>
  : InvalidFor<Read>;

/** A game to analyse: what a player sees, and how many mines there are. */
type FromPosition<Read, Mines, Theme> = Read extends Position
  ? AnalysisProblem<Read, Mines> extends infer Message extends string
    ? Invalid<Message>
    : BeginAt<Settings<Mines & number, "unknown", Theme>, Read, StatusAt<Read, Mines & number>>
  : InvalidFor<Read>;

// biome-ignore format: a flat ladder
type AnalysisProblem<Read extends Position, Mines, Grid extends AnyGrid = Read["field"]["grid"]> =
  RangeProblem<"mines", Mines, "", Minus<Grid["area"], "*">> extends infer Message extends string ? Message
  : WrapProblem<Grid> extends None ? Contradiction<SightOn<Read["field"], Read["open"], never, Mines & number>>
  : WrapProblem<Grid>;

/** A position is won if only the mines are hidden. */
type StatusAt<
  Read extends Position,
  Mines extends number,
  Grid extends AnyGrid = Read["field"]["grid"],
> = `${TallyOf<Mines>}${TallyCells<Grid, Read["open"]>}` extends Grid["area"] ? "won" : "playing";

/** A game that starts at a position. While no cell is open it is ready, whatever `Reached` says. */
type BeginAt<Fixed extends Settings, Read extends Position, Reached extends AnyStatus> = Begin<
  Fixed,
  Read["field"],
  Progress<Read["open"], Read["flags"], Read["open"] extends never ? "ready" : Reached, "">
>;

type InvalidFor<Result> = Invalid<(Result & Refusal)["problem"]>;
