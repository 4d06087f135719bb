import type { Face } from "../board/faces.js";
import type {
  ChoiceProblem,
  FirstProblem,
  MustBe,
  None,
  NonLiteralKind,
  NotLiteral,
  Option,
  Quote,
} from "../core/input.js";
import type { FirstKey } from "../core/keys.js";
import type { Limits } from "../core/limits.js";
import type { Table } from "../core/table.js";
import type { Characters10, LongerThan } from "../core/text.js";
import type { AsciiLetters, EmojiLetters } from "./labels.generated.js";

/** What a theme draws with. A cell is two columns wide in each: a narrow symbol and a `gap`, or a wide symbol. */
export interface Themes {
  ascii: { symbols: AsciiSymbols; letters: AsciiLetters; gap: " "; points: false };
  shade: { symbols: ShadeSymbols; letters: AsciiLetters; gap: " "; points: true };
  emoji: { symbols: EmojiSymbols; letters: EmojiLetters; gap: ""; points: false };
}

type AsciiSymbols = { [Key in Face]: Key extends "0" ? "." : Key };

/** Only the numbers are text, so the border between them and the hidden cells stands out. */
type ShadeSymbols = { [Key in Face]: Key extends "#" ? "▒" : Key extends "F" ? "▲" : Key extends "0" ? " " : Key };

interface EmojiSymbols {
  "#": "🟦";
  F: "🚩";
  X: "💥";
  "*": "💣";
  W: "❌";
  "0": "⬜";
  "1": "1️⃣";
  "2": "2️⃣";
  "3": "3️⃣";
  "4": "4️⃣";
  "5": "5️⃣";
  "6": "6️⃣";
  "7": "7️⃣";
  "8": "8️⃣";
}

/** A theme's name, or a user's own symbols over those of a `base` theme. */
export type AnyTheme = keyof Themes | ({ base?: keyof Themes } & { [Key in Face]?: string });

/** A valid theme, ready to draw with. */
export interface Style {
  /** For each `Face`, its symbol. */
  symbols: Table;
  /** For each letter of a column's name, and for a space, what the header shows. */
  letters: Table;
  /** What stands between two cells. */
  gap: string;
  /** Whether a live board points the way: to the last move, to the hinted cell, and with a number after each row. */
  points: boolean;
}

export type StyleOf<Theme> = Theme extends keyof Themes
  ? Themes[Theme]
  : Overlay<Themes[BaseOf<Theme> & keyof Themes], WithTextKeys<Theme>>;

interface Overlay<Base extends Style, Custom> {
  symbols: { [Key in Face]: Option<Custom, Key, Base["symbols"][Key]> };
  letters: Base["letters"];
  gap: Base["gap"];
  points: Base["points"];
}

type BaseOf<Custom> = Option<Custom, "base", "ascii">;

/** The keys as text: `{ 0: "_" }` has a number for its key. */
type WithTextKeys<Theme> = { [Key in keyof Theme as `${Key & (string | number)}`]: Theme[Key] };

export type ThemeNames = "'ascii', 'shade' or 'emoji'";
export type ThemeKinds = "'ascii', 'shade', 'emoji' or a table of symbols";
export type SymbolKinds = `1 to ${Limits["symbol"]} characters`;
export type UnknownFace<Key extends string> =
  `theme has an unknown key, ${Key}: the keys are base, #, F, X, *, W and 0 to 8`;

/** A message unless `Theme` is valid. */
export type ThemeProblem<Theme> =
  ChoiceProblem<
    "theme",
    Theme,
    Theme extends readonly unknown[] ? never : keyof Themes | object,
    ThemeKinds
  > extends infer Message extends string
    ? Message
    : Theme extends string
      ? None
      : TableProblem<WithTextKeys<Theme>>;

type TableProblem<Custom> = [Exclude<keyof Custom, Face | "base">] extends [never]
  ? FirstProblem<
      ChoiceProblem<"theme base", BaseOf<Custom>, keyof Themes, ThemeNames>,
      SymbolsProblem<Custom, "#FX*W012345678">
    >
  : UnknownFace<FirstKey<Exclude<keyof Custom, Face | "base">>>;

type SymbolsProblem<Custom, Faces> = Faces extends `${infer Key}${infer Rest}`
  ? SymbolProblem<`theme symbol ${Key}`, Option<Custom, Key, Key>> extends infer Message extends string
    ? Message
    : SymbolsProblem<Custom, Rest>
  : None;

type SymbolProblem<Key extends string, Value> =
  NonLiteralKind<Value> extends infer Kind extends string
    ? NotLiteral<Key, Kind>
    : [Value extends "" ? true : Value extends string ? LongerThan<Value, Characters10> : true] extends [true]
      ? MustBe<Key, SymbolKinds, Quote<Value>>
      : None;
