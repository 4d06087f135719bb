/** A stencil is a picture of a neighborhood: `o` is the cell, and each `x` a neighbor. This file checks a user's own. */
import type { ChoiceProblem, FirstProblem, MustBe, None, Quote } from "../core/input.js";
import type { Next } from "../core/steps.generated.js";
import type { Decimal, Exceeds, Tally } from "../core/tally.js";
import type { Clip, Containing, Replace, ReplaceEach } from "../core/text.js";
import type { NoMiddle, NotMutual, StencilHeight, StencilMarks, StencilSize, StencilWidths } from "./problems.js";

/** The rows of a stencil, such as `[".x.", "xox", ".x."]`. */
export type Stencil = readonly string[];

/** A message unless the tuple `Given` is a stencil. */
export type StencilProblem<Given extends readonly unknown[]> = Given["length"] extends 1 | 3 | 5
  ? StencilRowsProblem<Given, Given[0]>
  : StencilHeight<Given["length"]>;

/** Checks each row, and then the `Whole` that they make: `".x. xox .x."`. */
type StencilRowsProblem<
  RowTexts,
  Top,
  Row extends string = "1",
  Whole extends string = "",
> = RowTexts extends readonly [infer Text, ...infer Below]
  ? StencilRowProblem<`grid row ${Row}`, Text, Top> extends infer Message extends string
    ? Message
    : StencilRowsProblem<Below, Top, Next[Row], Whole extends "" ? Text & string : `${Whole} ${Text & string}`>
  : FirstProblem<MiddleProblem<Whole>, NeighborsProblem<StencilStars<Whole>>, MutualProblem<Whole>>;

// biome-ignore format: a flat ladder
type StencilRowProblem<Key extends string, Text, Top> =
  ChoiceProblem<Key, Text, string, "text"> extends infer Message extends string ? Message
  : ReplaceEach<Clip<Text & string>, ["x", "o", "."], ""> extends `${infer _Unknown}${string}` ? MustBe<Key, StencilMarks, Quote<Text>>
  : Outline<Clip<Text & string>> extends "." | "..." | "....."
    ? Outline<Text & string> extends Outline<Top & string> ? None : MustBe<Key, "as wide as row 1", Quote<Text>>
  : MustBe<Key, StencilWidths, Quote<Text>>;

/** `"xo."` gives `"..."`. Two texts with the same outline are as long as each other. */
type Outline<Text extends string> = ReplaceEach<Text, ["x", "o"], ".">;

/** The first `o` is in the middle, and the only one, if what follows it has the outline of what comes before. */
type MiddleProblem<Whole extends string> = Whole extends `${infer Before}o${infer Behind}`
  ? Behind extends Containing<"o">
    ? NoMiddle
    : Outline<Behind> extends Reversed<Outline<Before>>
      ? None
      : NoMiddle
  : NoMiddle;

/** How many neighbors a stencil has, as a tally. */
type StencilStars<Whole extends string> = Replace<ReplaceEach<Whole, ["o", ".", " "], "">, "x", "*">;

/** A count is one digit from 0 to 8, in a position as in `Rows`, so a cell can have no more neighbors than that. */
type NeighborsProblem<Count extends Tally> = [Exceeds<Count, 1>, Exceeds<Count, 8>] extends [true, false]
  ? None
  : StencilSize<Decimal<Count>>;

/** To turn a stencil half round is to read it backwards. */
type MutualProblem<Whole extends string> = Whole extends Reversed<Whole> ? None : NotMutual<Whole, Reversed<Whole>>;

type Reversed<Text extends string, Done extends string = ""> = Text extends `${infer First}${infer Rest}`
  ? Reversed<Rest, `${First}${Done}`>
  : Done;

/** How wide a row of a stencil is, as a tally. */
export type StencilWidth<Text extends string> = Replace<Outline<Text>, ".", "*">;
