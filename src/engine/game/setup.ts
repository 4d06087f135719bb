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
import type { ChoiceProblem, FirstProblem, IsAbsent, Option, Refusal } from "../core/input.js";
import type { RangeProblem } from "../core/range.js";
import type { Decimal, Minus, TallyOf, ToNumber } from "../core/tally.js";
import type { Placement } from "../generate/place-mines.js";
import type { FirstClickRule, FirstClickRuleProblem } from "../random/pairs.js";
import type { AnySeed, SeedProblem } from "../random/seed.js";
import type { Progress } from "../rules/moves.js";
import type { AnyStatus, Outcome } from "../rules/outcome.js";
import type { Contradiction } from "../solver/contradiction.js";
import type { Sight } from "../solver/logic/clues.js";
import type { KeysProblem } from "./options.js";
import type { Begin, Invalid, Settings } from "./state.js";

/** The game that `Given` describes. Themes belong to the view, so the caller says what is wrong with this one. */
export type CreateGame<Given, Theme, ThemeProblem> =
  FirstProblem<KeysProblem<Given>, ThemeProblem, ShapeProblem<Given>> extends infer Message extends string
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

/** A board with no mines yet: the first reveal places them. */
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
    : Begin<Fixed, FieldWithoutMines<Grid, unknown>, Progress<never, never, "ready", "">>;

type PlacementIn<Given> = [
  Option<Given, "seed", 1>,
  Option<Given, "firstClick", "opening">,
  Option<Given, "noGuess", false>,
] extends [infer Seed extends AnySeed, infer Rule extends FirstClickRule, infer NoGuess extends boolean]
  ? Placement<Seed, Rule, NoGuess>
  : never;

type FromLayout<Layout, GivenPosition, Shape extends AnyShape, Theme> = Layout extends Loaded
  ? 0 extends Layout["width"] | Layout["height"]
    ? Invalid<NoCells<"layout">>
    : FromField<FieldOf<GridOf<Layout["width"], Layout["height"], Shape>, Layout["mines"]>, GivenPosition, Theme>
  : InvalidFor<Layout>;

type FromField<Field extends AnyField, GivenPosition, Theme> = [Field["safe"]] extends [never]
  ? Invalid<NoSafeCell>
  : WrapProblem<Field["grid"]> extends infer Message extends string
    ? Invalid<Message>
    : Resume<
        Settings<ToNumber<Decimal<TallyCells<Field["grid"], Field["mines"]>>>, "layout", Theme>,
        IsAbsent<GivenPosition> extends true ? Position<Field, never, never> : ReadPosition<Field, GivenPosition>
      >;

type Resume<Fixed extends Settings, Read> = Read extends Position
  ? BeginAt<Fixed, Read, Outcome<Read["field"], Read["open"], Read["open"]>>
  : InvalidFor<Read>;

/** A game to analyse: what a player sees, and how many mines there are. It is won if only they are hidden. */
type FromPosition<Read, Mines, Theme> = Read extends Position
  ? FirstProblem<
      RangeProblem<"mines", Mines, "", Minus<Read["field"]["grid"]["area"], "*">>,
      WrapProblem<Read["field"]["grid"]>
    > extends infer Message extends string
    ? Invalid<Message>
    : Contradiction<Sight<Read["field"], Read["open"], never, Mines & number>> extends infer Message extends string
      ? Invalid<Message>
      : BeginAt<
          Settings<Mines & number, "unknown", Theme>,
          Read,
          `${TallyOf<Mines & number>}${TallyCells<Read["field"]["grid"], Read["open"]>}` extends Read["field"]["grid"]["area"]
            ? "won"
            : "playing"
        >
  : InvalidFor<Read>;

/** A game that starts at a position. While no cell is open it is ready, whatever `Status` says. */
type BeginAt<Fixed extends Settings, At extends Position, Status extends AnyStatus> = Begin<
  Fixed,
  At["field"],
  Progress<At["open"], At["flags"], At["open"] extends never ? "ready" : Status, "">
>;

type InvalidFor<Result> = Invalid<(Result & Refusal)["problem"]>;
