/** From a setup to a game that is ready for its first move. */
import type { CountCells } from "../board/cells.js";
import type { AnyField, FieldOf } from "../board/field.js";
import type { GridOf } from "../board/grid.js";
import type { Loaded, ReadLayout } from "../board/layout.js";
import type { ReadPosition, Resumed } from "../board/position.js";
import type { NoCells, NoSafeCell } from "../board/problems.js";
import type { SizeProblem } from "../board/sizes.js";
import type { ChoiceProblem, FirstProblem, IsAbsent, Option, Refusal } from "../core/input.js";
import type { Decimal, ToNumber } from "../core/tally.js";
import type { FirstClickRule, FirstClickRuleProblem } from "../random/pairs.js";
import type { AnySeed, SeedProblem } from "../random/seed.js";
import type { Outcome } from "../rules/outcome.js";
import type { LevelNames, Levels } from "./levels.js";
import type { KeysProblem } from "./options.js";
import type { AnySettings, Begin, Invalid, PlacementOf, SettingsOf } from "./state.js";

/** The game that `Given` describes. Themes belong to the view, so the caller says what is wrong with this one. */
export type CreateGame<Given, Theme, ThemeProblem> =
  FirstProblem<[KeysProblem<Given>, ThemeProblem]> extends infer Message extends string
    ? Invalid<Message>
    : IsAbsent<Option<Given, "layout">> extends false
      ? Fixed<ReadLayout<Option<Given, "layout">>, Option<Given, "position">, Theme>
      : IsAbsent<Option<Given, "level">> extends false
        ? ByLevel<Option<Given, "level">, Given, Theme>
        : Generated<[Option<Given, "width">, Option<Given, "height">, Option<Given, "mines">], Given, Theme>;

type ByLevel<Level, Given, Theme> =
  ChoiceProblem<"level", Level, keyof Levels, LevelNames> extends infer Message extends string
    ? Invalid<Message>
    : Generated<Levels[Level & keyof Levels], Given, Theme>;

/** A board with no mines yet: the first reveal places them. */
type Generated<
  Size extends [width: unknown, height: unknown, mines: unknown],
  Given,
  Theme,
  Seed = Option<Given, "seed", 1>,
  Spare = Option<Given, "firstClick", "opening">,
  NoGuess = Option<Given, "noGuess", false>,
> =
  FirstProblem<
    [
      SizeProblem<Size[0], Size[1], Size[2]>,
      SeedProblem<Seed>,
      FirstClickRuleProblem<"firstClick", Spare>,
      ChoiceProblem<"noGuess", NoGuess, boolean, "true or false">,
    ]
  > extends infer Message extends string
    ? Invalid<Message>
    : Unmined<
        Size[0] & number,
        Size[1] & number,
        Size[2] & number,
        Extract<Seed, AnySeed>,
        Spare & FirstClickRule,
        NoGuess & boolean,
        Theme
      >;

/** The parts of a game take only plain parameters. With an alias among them, the board would be drawn twice. */
type Unmined<
  Width extends number,
  Height extends number,
  Mines extends number,
  Seed extends AnySeed,
  Spare extends FirstClickRule,
  NoGuess extends boolean,
  Theme,
> = Begin<
  SettingsOf<Mines, PlacementOf<Seed, Spare, NoGuess>, Theme>,
  FieldOf<GridOf<Width, Height>, never>,
  never,
  never,
  "ready"
>;

type Fixed<Layout, Position, Theme> = Layout extends Loaded
  ? 0 extends Layout["width"] | Layout["height"]
    ? Invalid<NoCells>
    : OnField<FieldOf<GridOf<Layout["width"], Layout["height"]>, Layout["mines"]>, Position, Theme>
  : InvalidFor<Layout>;

type OnField<
  Field extends AnyField,
  Position,
  Theme,
  Mines extends number = ToNumber<Decimal<CountCells<Field["grid"], Field["mines"]>>>,
> = [Field["safe"]] extends [never]
  ? Invalid<NoSafeCell>
  : Resume<
      SettingsOf<Mines, undefined, Theme>,
      Field,
      IsAbsent<Position> extends true ? Resumed<never, never> : ReadPosition<Field, Position>
    >;

type Resume<Settings extends AnySettings, Field extends AnyField, Position> = Position extends Resumed
  ? Begin<
      Settings,
      Field,
      Position["open"],
      Position["flags"],
      [Position["open"]] extends [never] ? "ready" : Outcome<Field, Position["open"], Position["open"]>
    >
  : InvalidFor<Position>;

type InvalidFor<Result> = Result extends Refusal<infer Message> ? Invalid<Message> : never;
