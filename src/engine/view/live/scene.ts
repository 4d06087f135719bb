/** The text of each line of a live board. Every cell has a gap before it, and the last one a gap after it too. */
import type { OddsFor } from "../../analysis/odds.js";
import type { AnyGrid } from "../../board/grid.js";
import type { Line } from "../../board/line.js";
import type { OnceKnown } from "../../core/idioms.js";
import type { None, Refusal } from "../../core/input.js";
import type { Next } from "../../core/steps.generated.js";
import type { Table } from "../../core/table.js";
import type { Digit } from "../../core/tally.js";
import type { Replace } from "../../core/text.js";
import type { AnyGame } from "../../game/state.js";
import type { InPlay } from "../../rules/outcome.js";
import type { AfterGap, Header, Picture, ShiftedRows, TwoLetters } from "../draw.js";
import type { Sentences, WhyLost } from "../facts.js";
import type { Style, StyleOf, Themes } from "../themes.js";
import type { GapBetween, Marked, MarksOn } from "./marks.js";

/** What stands at the end of the moves: a move that no separator has ended yet, or a `%`. */
export interface Typing<Unfinished extends string = string, AsksForOdds extends boolean = boolean> {
  unfinished: Unfinished;
  asksForOdds: AsksForOdds;
}

export interface AnyScene {
  says: string;
  /** The column letters. Up to column z, `upper` is empty. */
  upper: string;
  lower: string;
  rows: string[];
}

// biome-ignore format: a flat ladder
export type SceneOf<G extends AnyGame, Now extends Typing, Theme extends Style = StyleOf<G["settings"]["theme"]>> =
  G["problem"] extends string ? BoardScene<G, Theme, "", Saying<G>>
  : [Now["asksForOdds"], G["status"]] extends [true, InPlay]
    ? OddsFor<G> extends Refusal<infer Why> ? BoardScene<G, Theme, "", Why> : OddsScene<G, Theme, OddsFor<G>>
  : BoardScene<G, Theme, Now["unfinished"], Saying<G>>;

/** A lost game gives its verdict unasked. */
// biome-ignore format: one case to a line
type Saying<G extends AnyGame> =
  [G["status"], G["asksForHint"]] extends ["lost", false] ? `${WhyLost<G>}${G["problem"] extends None ? "" : `; ${G["problem"]}`}`
  : [Sentences<G>, G["moveCount"]] extends ["", ""] ? HowToPlay
  : Sentences<G>;

type HowToPlay = "e5 reveals, !e5 flags, +e5 chords, ? hints; a space plays the move";

type BoardScene<G extends AnyGame, Theme extends Style, Unfinished extends string, Says> = G extends OnceKnown
  ? Scenery<
      G["field"]["grid"],
      Picture<G, AfterGap<Theme["symbols"], " ">>,
      Spaced<Theme["letters"]>,
      MarksOn<G, Unfinished, Theme["points"]>,
      Theme["points"],
      Says & string
    >
  : never;

/** Each letter with a space before it, and without the zero-width one, which an editor would count as a column. */
type Spaced<Letters extends Table> = { [Key in keyof Letters]: ` ${Replace<Letters[Key], "\u200B", "">}` };

/** Odds take two digits, so every cell is a column wider. They are drawn on shade, whatever the theme, to keep in line. */
type OddsScene<G extends AnyGame, Theme extends Style, Chances> = G extends OnceKnown
  ? Scenery<
      G["field"]["grid"],
      WithOdds<G, Chances, Picture<G, AfterGap<Themes["shade"]["symbols"], "  ">>>,
      AfterGap<Themes["shade"]["letters"], "  ">,
      Marked<never, never, never, never>,
      Theme["points"],
      "the chance of a mine, in percent: 00 is safe, and ** is a mine"
    >
  : never;

/** A flag stays a flag only where it is certain. */
type WithOdds<G extends AnyGame, Chances, Cells extends Table> = {
  [Cell in G["field"]["grid"]["cells"]]: Chances extends Record<Cell, infer Chance extends number>
    ? [Cell, Chance] extends [G["flags"], 100]
      ? Cells[Cell]
      : ` ${Chance extends 100 ? "**" : `${Chance}` extends Digit ? `0${Chance}` : Chance}`
    : Cells[Cell];
};

/** `Cells` and `Letters` have the text of each cell and letter, gap first. A `Numbered` row ends in its number. */
interface Scenery<
  in out Grid extends AnyGrid,
  in out Cells extends Table,
  in out Letters extends Table,
  in out Marks extends Marked,
  in out Numbered extends boolean,
  in out Says extends string,
> {
  says: Says;
  upper: Grid["lastColumn"] extends TwoLetters
    ? LiveLine<Grid, Header<Grid["columns"], Letters, "upper">, "", Marks>
    : "";
  lower: LiveLine<Grid, Header<Grid["columns"], Letters, "lower">, "", Marks>;
  rows: RowLines<Grid, Cells, Marks, Numbered>;
}

/** A row's label shows only when the row falls to a rest parameter, that is, when the file has no line for it. */
// biome-ignore format: a flat ladder
type RowLines<Grid extends AnyGrid, Cells extends Table, Marks extends Marked, Numbered, Row extends string = "1", Done extends string[] = []> =
  Row extends Grid["rows"]
    ? `${InLine<Grid, Row, LiveLine<Grid, Cells, Row, Marks>>}${Numbered extends true ? `│${Row}` : ""}` extends infer Text extends string
      ? RowLines<Grid, Cells, Marks, Numbered, Next[Row], [...done: Done, tooFewLines: Text]>
      : never
  : Done;

/** Where every other row is shifted, the rest end a column later, so that all are as long. */
// biome-ignore format: one case to a line
type InLine<Grid extends AnyGrid, Row extends string, Text extends string> =
  ShiftedRows<Grid> extends never ? Text
  : Row extends ShiftedRows<Grid> ? ` ${Text}`
  : `${Text} `;

type LiveLine<
  Grid extends AnyGrid,
  Cells extends Table,
  Row extends string,
  Marks extends Marked,
> = Row extends Marks["rows"]
  ? MarkedLine<Cells, Row, Marks, Next[Grid["lastColumn"]]>
  : `${Line<Cells, Row, "a", Next[Grid["lastColumn"]]>} `;

/**
 * A row with marks in some of its gaps: `" 1 #[#]# "`. `-` stands for the cell past each end, which has no mark.
 *
 *     for (const cell of row) { text += gapBetween(last, cell) + symbol(cell); last = cell }
 */
// biome-ignore format: a flat ladder
type MarkedLine<Cells extends Table, Row extends string, Marks extends Marked, End, Column extends string = "a", OnLeft extends string = "-", Done extends string = ""> =
  Column extends End ? `${Done}${GapBetween<Marks, OnLeft, "-">}`
  : Cells[`${Column}${Row}`] extends ` ${infer Text}`
    ? MarkedLine<Cells, Row, Marks, End, Next[Column], `${Column}${Row}`, `${Done}${GapBetween<Marks, OnLeft, `${Column}${Row}`>}${Text}`>
  : never;
