/** The keys of a setup, and the checks on which of them go together. */
import type { BoardText } from "../board/board-text.js";
import type { ShapeOptions } from "../board/shapes.js";
import type { Levels } from "../board/sizes.js";
import type { ChoiceProblem, IsAbsent, None, Option } from "../core/input.js";
import type { FirstKey } from "../core/keys.js";
import type { FirstClickRule } from "../random/pairs.js";
import type { AnySeed } from "../random/seed.js";

export interface Options<Theme = unknown> extends ShapeOptions {
  /** `easy` is 5×5 with 3 mines, `beginner` 9×9 with 10, `intermediate` 16×16 with 40, `expert` 30×16 with 99. */
  level?: keyof Levels | undefined;
  /** With `height` and `mines`, instead of `level`: 1 to 100. */
  width?: number | undefined;
  /** With `width` and `mines`, instead of `level`: 1 to 100. */
  height?: number | undefined;
  /** With `width` and `height`, instead of `level`: from 0 up to all cells but one. Or with `position`. */
  mines?: number | undefined;
  /** A whole number, printable ASCII text, or up to 32 bits. The default is 1. */
  seed?: AnySeed | undefined;
  /** `"opening"`, the default, keeps mines off the first click and its neighbors; `"safe"` only off the click. */
  firstClick?: FirstClickRule | undefined;
  /** `true` for a board that logic alone clears from the first click. */
  noGuess?: boolean | undefined;
  /** Fixed mines, instead of a level or size: rows of `*` and `.`. */
  layout?: BoardText | undefined;
  /** A half-played game, in the alphabet of `Rows`: with `layout` to play on, or with `mines` alone to analyse. */
  position?: BoardText | undefined;
  /** `"ascii"`, the default, `"emoji"`, or a table of symbols. */
  theme?: Theme | undefined;
}

export type UnknownKey<Key extends string> =
  `setup has an unknown key, ${Key}: the keys are level, width, height, mines, seed, firstClick, noGuess, layout, position, grid, wrap and theme`;
export type Clash<Key extends string, Other extends string> = `${Key} cannot go with ${Other}: leave one of them out`;
export type Needs<Key extends string, Other extends string> = `${Key} needs ${Other} too`;
export type NoBoard = "setup needs a level, or a width, height and mines, or a layout";

/** A message unless `Given` is an object whose keys are known and go together. */
export type KeysProblem<Given> =
  ChoiceProblem<
    "setup",
    Given,
    Given extends readonly unknown[] ? never : object,
    "an object"
  > extends infer Message extends string
    ? Message
    : [Exclude<keyof Given, keyof Options>] extends [never]
      ? CombinationProblem<Present<Given>>
      : UnknownKey<FirstKey<Exclude<keyof Given, keyof Options>>>;

/** The keys that have a value. */
type Present<Given, Key = keyof Given> = Key extends string
  ? IsAbsent<Option<Given, Key>> extends true
    ? never
    : Key
  : never;

type Sizes = ["width", "height", "mines"];
type GeneratorKeys = ["seed", "firstClick", "noGuess"];

// biome-ignore format: a flat ladder
type CombinationProblem<Keys> =
  "layout" extends Keys ? FirstClash<"layout", ["level", ...Sizes, ...GeneratorKeys], Keys>
  : "position" | "mines" extends Keys ? FirstClash<"position", ["level", "width", "height", ...GeneratorKeys], Keys>
  : "position" extends Keys ? Needs<"position", "layout or mines">
  : "level" extends Keys ? FirstClash<"level", Sizes, Keys>
  : FirstOf<Sizes, Keys> extends infer Key extends string ? MissingSize<Key, Keys>
  : NoBoard;

/** One of the sizes, `Key`, needs the other two. */
type MissingSize<Key extends string, Keys> =
  FirstOf<Sizes, Exclude<Sizes[number], Keys>> extends infer Missing extends string ? Needs<Key, Missing> : None;

type FirstClash<Key extends string, Others, Keys> =
  FirstOf<Others, Keys> extends infer Other extends string ? Clash<Key, Other> : None;

/** The first key in `Order` that is one of `Keys`. */
type FirstOf<Order, Keys> = Order extends [infer Key, ...infer Rest]
  ? Key extends Keys
    ? Key
    : FirstOf<Rest, Keys>
  : None;
