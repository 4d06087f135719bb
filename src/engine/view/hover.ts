/**
 * The lines of a hover.
 *
 * A hover has about 500 characters for properties, and cuts the rest, but for the last five, to "... 12 more ...". It
 * never cuts index signatures, and prints them first. So a small board has a property for each row, and any other has
 * a signature, ``[x: `01${any}`]``.
 *
 * VS Code shows only the first 13 lines, so what the game has to say comes before the board.
 */
import type { Line } from "../board/line.js";
import type { OnceKnown } from "../core/idioms.js";
import type { None } from "../core/input.js";
import type { Span } from "../core/names.js";
import type { Next } from "../core/steps.generated.js";
import type { Table } from "../core/table.js";
import type { Digit, Twice } from "../core/tally.js";
import type { Characters10, Characters100, LongerThan, OneCharacter } from "../core/text.js";
import type { AnyGame } from "../game/state.js";
import type { CellOfMove } from "../moves/notation.js";
import type { AfterGap, Header, Picture, ShiftedRows, TwoLetters } from "./draw.js";
import type { FactOf, Sentences, Standing } from "./facts.js";
import type { FeedbackLabels, FirstLabels, Labels, StatusAbove, StatusBelow } from "./labels.generated.js";
import type { Style, StyleOf } from "./themes.js";
import type { WholeGrid, Window, WindowOn } from "./window.js";

export type Hover<G extends AnyGame> = G["status"] extends "invalid"
  ? FactProperties<G, FeedbackLabels> & FactProperties<G, StatusBelow>
  : G["field"]["grid"]["shape"]["label"] extends ""
    ? FitsProperties<G> extends true
      ? SmallBoard<G, Texts<G, WholeGrid<G["field"]["grid"]>>>
      : LargeBoard<G, WindowFor<G>>
    : ShapedBoard<G, { grid: G["field"]["grid"]["shape"]["label"] }>;

type WindowFor<G extends AnyGame> = WindowOn<
  G["field"]["grid"],
  CellOfMove<G["lastMove"]>,
  G["settings"]["theme"] extends "ascii" | "shade" ? 24 : 16
>;

/** The grid's name takes a line. With more to say, it shares that of the status, so that nine rows stay in sight. */
type ShapedBoard<G extends AnyGame, Name> = [FitsProperties<G>, Sentences<G>] extends [true, ""]
  ? Name & SmallBoard<G, ShiftedTexts<G, WholeGrid<G["field"]["grid"]>>>
  : LargeBoard<G, WindowFor<G>, ShiftedTexts<G, WindowFor<G>>> & Name;

/** Whether the rows and the feedback fit in those 500 characters together. */
type FitsProperties<G extends AnyGame, Sides = `${G["field"]["grid"]["width" | "height"]}`> = G extends OnceKnown
  ? [G["settings"]["theme"], Sides] extends ["ascii", Digit | "10" | "11" | "12"]
    ? LongerThan<Sentences<G>, [Sides] extends [Digit] ? Twice<Characters120> : Characters120> extends true
      ? false
      : true
    : false
  : never;

type Characters120 = `${Characters100}${Twice<Characters10>}`;

/** Under more than nine rows, the status would be out of sight. */
type SmallBoard<G extends AnyGame, Text extends Table> = G["field"]["grid"]["lastRow"] extends Digit
  ? FactProperties<G, FeedbackLabels> & RowProperties<Text> & FactProperties<G, StatusBelow>
  : FactProperties<G, FeedbackLabels> & FactProperties<G, StatusAbove> & RowProperties<Text>;

/** The facts come twice: as signatures, to be seen above the rows, and as properties, for programs to read. */
type LargeBoard<G extends AnyGame, Frame extends Window, Text extends Table = Texts<G, Frame>> = FactSignatures<G> &
  Signature<"game", Standing<G>> &
  Caption<G, Frame> &
  RowSignatures<Text, LabelsFor<Frame>, Frame["rows"]["last"] extends "100" ? true : false> &
  FactProperties<G, FeedbackLabels> &
  FactProperties<G, StatusBelow>;

// Mapping over an interface keeps its order on every compiler. Mapping over a union of labels would not.

type FactProperties<G extends AnyGame, Order> = {
  [Label in keyof Order as FactOf<G, Label> extends None ? never : Label]: FactOf<G, Label>;
};

type FactSignatures<G extends AnyGame> = {
  [Label in keyof FeedbackLabels as FactOf<G, Label> extends None ? never : `${Label}${OneCharacter}`]: FactOf<
    G,
    Label
  >;
};

type Signature<Label extends string, Text> = { [Key in `${Label}${OneCharacter}`]: Text };

/** Passing over the labels of all 100 rows takes 700 instantiations more, so the levels have a shorter list. */
type LabelsFor<Frame extends Window> = Frame["rows"]["last"] extends FirstLabels[keyof FirstLabels]
  ? FirstLabels
  : Labels;

type RowProperties<Text extends Table, Names = keyof Text> = {
  [Label in keyof FirstLabels as FirstLabels[Label] extends Names ? Label : never]: Text[FirstLabels[Label]];
};

type RowSignatures<Text extends Table, Order, HasRow100 extends boolean, Names = keyof Text> = {
  [Label in keyof Order as Order[Label] extends Names
    ? `${HasRow100 extends true ? Widen<Label & string> : Label & string}${OneCharacter}`
    : never]: Text[Order[Label] & string];
};

/** Row 100 makes every label three characters wide. */
type Widen<Label extends string> = Label extends "100" ? Label : Label extends ".." | "  " ? ` ${Label}` : `0${Label}`;

/** The text of each line in the window, by the name that `Labels` has for it. */
type Texts<
  G extends AnyGame,
  Frame extends Window,
  Theme extends Style = StyleOf<G["settings"]["theme"]>,
> = G extends OnceKnown
  ? RowTexts<
      Span<Frame["rows"]["first"], Frame["rows"]["last"]>,
      Picture<G, AfterGap<Theme["symbols"], Theme["gap"]>>,
      Frame["columns"]["first"],
      Next[Frame["columns"]["last"]],
      Theme["gap"]
    > & {
      [Which in Frame["columns"]["last"] extends TwoLetters ? "upper" | "lower" : "lower"]: RowTexts<
        "",
        Header<G["field"]["grid"]["columns"], AfterGap<Theme["letters"], Theme["gap"]>, Which>,
        Frame["columns"]["first"],
        Next[Frame["columns"]["last"]],
        Theme["gap"]
      >[""];
    }
  : never;

/** Each of some rows, from the column `First` up to `End`, without the gap before its first cell. */
type RowTexts<
  RowSet extends string,
  Cells extends Table,
  First extends string,
  End extends string,
  Gap extends string,
> = {
  [Row in RowSet]: Line<Cells, Row, First, End> extends `${Gap}${infer Text}` ? Text : never;
};

type ShiftedTexts<G extends AnyGame, Frame extends Window, Plain extends Table = Texts<G, Frame>> = {
  [Row in keyof Plain]: Row extends ShiftedRows<G["field"]["grid"]> ? ` ${Plain[Row]}` : Plain[Row];
};

/** Says so when the board is larger than what is shown. */
type Caption<G extends AnyGame, Frame extends Window> =
  Frame extends WholeGrid<G["field"]["grid"]>
    ? unknown
    : Signature<
        "window",
        `${Corner<Frame, "first">} to ${Corner<Frame, "last">} of ${G["field"]["grid"]["width"]} by ${G["field"]["grid"]["height"]}, round the last move`
      >;

type Corner<Frame extends Window, Which extends "first" | "last"> = `${Frame["columns"][Which]}${Frame["rows"][Which]}`;
