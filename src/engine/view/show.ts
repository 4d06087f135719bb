/**
 * The board for the hover.
 *
 * A hover has about 500 characters for properties, and cuts the rest to "... 12 more ...". It never cuts index
 * signatures. So a small board has a property for each row, and any other has a signature, ``[x: `01${any}`]``.
 */
import type { Span } from "../core/names.js";
import type { Flatten, Table } from "../core/table.js";
import type { OneCharacter } from "../core/text.js";
import type { Checked, Game } from "../game/state.js";
import type { Line, Picture } from "./draw.js";
import type { Facts } from "./facts.js";
import type { Labels } from "./labels.generated.js";
import type { AnySymbols, SymbolsOf } from "./themes.js";
import type { Window, WindowOn } from "./window.js";

/**
 * The board of a game, made for the hover: column letters, a line for each row, then the status, the mines left and
 * anything else that there is to say. A board of more than 30×24 cells, or 30×16 in a theme other than `"ascii"`,
 * shows a window round the last move.
 *
 * @example
 * ```ts
 * import type { NewGame, Play, Show } from "typesweeper";
 *
 * type SecondRow = Show<Play<NewGame<{ layout: ["*..", "..."] }>, "c1">>["02"];
 * //=> "# 1 ."
 * ```
 */
export type Show<G extends Game> = Hover<Checked<G>>;

export type Hover<G extends Game> = G["status"] extends "invalid"
  ? Flatten<Facts<G>>
  : Flatten<
      Board<G, WindowOn<G["field"]["grid"], G["last"], G["settings"]["theme"] extends "ascii" ? 24 : 16>> & Facts<G>
    >;

type Board<G extends Game, View extends Window> =
  IsSmall<G> extends true
    ? Properties<Texts<G, View>, Shown<View>>
    : Signatures<Texts<G, View>, Shown<View>, View["bottom"] extends "100" ? true : false> & Caption<G, View>;

type IsSmall<G extends Game> = G["settings"]["theme"] extends "ascii"
  ? `${G["field"]["grid"]["width" | "height"]}` extends Span<"1", "12">
    ? true
    : false
  : false;

/** The lines to show, by the names that `Labels` has for them. A column past `z` has two letters, one above the other. */
type Shown<View extends Window> =
  Span<View["top"], View["bottom"]> | "letters" | (View["right"] extends Span<"a", "z"> ? never : "tens");

/** The text of each line. */
type Texts<G extends Game, View extends Window, Symbols extends AnySymbols = SymbolsOf<G["settings"]["theme"]>> = {
  [Row in Span<View["top"], View["bottom"]>]: Line<
    Picture<G, Symbols>,
    Row,
    View["left"],
    View["right"],
    Symbols["gap"]
  >;
} & Header<View, Span<View["left"], View["right"]>>;

type Header<View extends Window, Columns extends string> = {
  tens: Line<{ [Column in Columns]: Split<Column>[0] }, "", View["left"], View["right"], " ">;
  letters: Line<{ [Column in Columns]: Split<Column>[1] }, "", View["left"], View["right"], " ">;
};

type Split<Column> = Column extends `${infer First}${infer Second}`
  ? Second extends ""
    ? [" ", First]
    : [First, Second]
  : never;

// Mapping over an interface keeps its order on every compiler. Mapping over a union of row names would not.
type Properties<Text extends Table, Names> = {
  [Label in keyof Labels as Labels[Label] extends Names ? Label : never]: Text[Labels[Label]];
};

type Signatures<Text extends Table, Names, Wide extends boolean> = {
  [Label in keyof Labels as Labels[Label] extends Names
    ? `${Pad<Label, Wide>}${OneCharacter}`
    : never]: Text[Labels[Label]];
};

/** Row 100 makes every label three characters wide. */
type Pad<Label extends string, Wide> = Wide extends false
  ? Label
  : Label extends "100"
    ? Label
    : Label extends ".." | "  "
      ? ` ${Label}`
      : `0${Label}`;

/** Says so when the board is larger than what is shown. */
type Caption<G extends Game, View extends Window> = [View["left"], View["top"], View["right"], View["bottom"]] extends [
  "a",
  "1",
  G["field"]["grid"]["lastColumn"],
  G["field"]["grid"]["lastRow"],
]
  ? unknown
  : {
      [Label in `window${OneCharacter}`]: `${View["left"]}${View["top"]} to ${View["right"]}${View["bottom"]} of ${G["field"]["grid"]["width"]} by ${G["field"]["grid"]["height"]}, round the last move`;
    };
