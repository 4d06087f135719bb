/** A game as its player sees it, with nothing left in it that could give a mine away. */
import type { Complement } from "../../board/complement.js";
import type { NumberFace } from "../../board/faces.js";
import type { AnyField, FieldOf, FieldWithoutMines } from "../../board/field.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { EvaluateNow } from "../../core/idioms.js";
import type { CountDigit, DigitTally } from "../../core/tally.js";
import type { AsGame, Checked, Game } from "../../game/checked.js";
import type { AnyGame, AsAnyGame, Begin, Settings, Stop } from "../../game/state.js";
import type { Progress } from "../../rules/moves.js";

/**
 * The game to analyse that shows what `G` shows. It holds no seed and no hidden mine, so two games that look alike have
 * the same view. It can be drawn and flagged, and asked for `Hint`, `Odds` and the rest, but not played on.
 *
 * @example
 * ```ts
 * import type { Layout, NewGame, Play, Rows, View } from "typesweeper";
 *
 * type Seen = View<Play<NewGame<{ layout: ["*..*"] }>, "b1 !a1">>;
 * type Known = [Rows<Seen>, Layout<Seen>];
 * //=> [["F1##"], undefined]
 * ```
 */
export type View<G extends Game> = AsGame<ViewOrProblem<Checked<G>>>;

// biome-ignore format: one case to a line
type ViewOrProblem<G extends AnyGame> =
  G["status"] extends "invalid" ? G
  : G["problem"] extends string ? Stop<ViewOf<G>, G["problem"]>
  : ViewOf<G>;

/** A loss shows every mine, and a win flags them all. */
// biome-ignore format: one case to a line
export type ViewOf<G extends AnyGame> = AsAnyGame<
  G["status"] extends "lost" ? Displaying<G, FieldOf<G["field"]["grid"], G["field"]["mines"]>, G["flags"]>
  : G["status"] extends "won" ? Displaying<G, SeenFieldOf<G>, Complement<G["field"]["grid"], G["open"]>>
  : Displaying<G, SeenFieldOf<G>, G["flags"]>
>;

type Displaying<G extends AnyGame, Field extends AnyField, Flags extends CellName> = G extends EvaluateNow
  ? Begin<
      Settings<G["settings"]["mines"], "unknown", G["settings"]["theme"]>,
      Field,
      Progress<G["open"], Flags, G["status"], "">
    >
  : never;

/** For each number from 0 to 8, the cells that show it. A tuple fits: `[never, "b1" | "c1", never, …]`. */
export type CellsByNumber = { [Numeral in NumberFace]: CellName };

/** Its only argument besides the grid is sets of open cells, so there is no table in it that leads back to a field. */
interface SeenField<Grid extends AnyGrid, Shown extends CellsByNumber>
  extends FieldWithoutMines<Grid, { [Numeral in NumberFace as Shown[Numeral]]: DigitTally[Numeral] }> {
  byNumber: Shown;
}

type SeenFieldOf<G extends AnyGame> = G extends EvaluateNow ? SeenField<G["field"]["grid"], OpenByNumber<G>> : never;

/** The open cells of a game, by their numbers. A view has them already. */
// biome-ignore format: one case to a line
export type OpenByNumber<G extends AnyGame> =
  G["field"] extends { byNumber: infer Shown extends CellsByNumber } ? Shown
  : G["open"] extends never ? OnlyOpen<CellsByNumber, never>
  : OnlyOpen<SafeByNumber<G["field"]>, G["open"]>;

// biome-ignore format: three numbers to a line
type OnlyOpen<All extends CellsByNumber, Open> = All extends EvaluateNow
  ? [
      All["0"] & Open, All["1"] & Open, All["2"] & Open,
      All["3"] & Open, All["4"] & Open, All["5"] & Open,
      All["6"] & Open, All["7"] & Open, All["8"] & Open,
    ]
  : never;

/** Every safe cell, by its number. It depends on the field alone, so a whole run of a bot works it out once. */
type SafeByNumber<
  Field extends AnyField,
  Sorted = { [Cell in Field["safe"] as CountDigit[Field["count"][Cell]]]: Cell },
> = { [Numeral in NumberFace]: Sorted extends Record<Numeral, infer Found extends CellName> ? Found : never };
