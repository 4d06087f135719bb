import type { ChoiceProblem, FirstProblem, MustBe, NonLiteralKind, NotLiteral, Option, Quote } from "../core/input.js";
import type { FirstKey } from "../core/keys.js";
import type { Digit } from "../core/tally.js";
import type { Characters10, LongerThan } from "../core/text.js";

/** The alphabet of `Rows`. */
export type Face = "#" | "F" | "X" | "*" | "W" | Exclude<Digit, "9">;

/** A cell is two columns wide in every theme: a narrow symbol and a `gap`, or a wide symbol. */
export interface Themes {
  ascii: { [Key in Face]: Key extends "0" ? "." : Key } & { gap: " " };
  emoji: Emoji & { gap: "" };
}

interface Emoji {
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

export type AnySymbols = Record<string, string>;

/** The symbol for each face, and the `gap`, in a valid theme. */
export type SymbolsOf<Theme, Base = Themes[BaseOf<Theme> & keyof Themes]> = {
  [Key in Face | "gap"]: (Theme extends string
    ? Base[Key & keyof Base]
    : Option<Named<Theme>, Key, Base[Key & keyof Base]>) &
    string;
};

type BaseOf<Theme> = Theme extends string ? Theme : Option<Theme, "base", "ascii">;

/** The keys as text: `{ 0: "_" }` has a number for its key. */
type Named<Theme> = { [Key in keyof Theme as `${Key & (string | number)}`]: Theme[Key] };

export type ThemeNames = "'ascii' or 'emoji'";
export type ThemeKinds = "'ascii', 'emoji' or a table of symbols";
export type SymbolKinds = "1 to 10 characters";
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
      ? undefined
      : TableProblem<Named<Theme>>;

type TableProblem<Table> = [Exclude<keyof Table, Face | "base">] extends [never]
  ? FirstProblem<
      [ChoiceProblem<"theme base", BaseOf<Table>, keyof Themes, ThemeNames>, SymbolsProblem<Table, "#FX*W012345678">]
    >
  : UnknownFace<FirstKey<Exclude<keyof Table, Face | "base">>>;

type SymbolsProblem<Table, Faces> = Faces extends `${infer Key}${infer Rest}`
  ? SymbolProblem<`theme symbol ${Key}`, Option<Table, Key, Key>> extends infer Message extends string
    ? Message
    : SymbolsProblem<Table, Rest>
  : undefined;

type SymbolProblem<Key extends string, Value> =
  NonLiteralKind<Value> extends infer Kind extends string
    ? NotLiteral<Key, Kind>
    : [Value extends "" ? true : Value extends string ? LongerThan<Value, Characters10> : true] extends [true]
      ? MustBe<Key, SymbolKinds, Quote<Value>>
      : undefined;
