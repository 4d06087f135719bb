/** Walks one part of the border, deciding a cell at each step. */
import type { CountNearby, FirstCell, ListNearby } from "../board/cells.js";
import type { AnyField } from "../board/field.js";
import type { Next } from "../core/steps.generated.js";
import type { AtLeast, Minus, TallyOf, Times } from "../core/tally.js";
import type { Clue, CluesAround, Notes } from "./clues.js";
import type { Decide, NoDecision, Ways } from "./ways.js";

/** Border cells that the clues link to each other and to no others, with the `counts` and `facts` of all their ways. */
export interface Part<Cells extends string = string, Counts extends string = string, Facts extends string = string> {
  cells: Cells;
  counts: Counts;
  facts: Facts;
}

/**
 * `[part, fuel left]` for the part that `Cell` is in. Each way that is tried takes one star of `Fuel`. The part is
 * `undefined` if that runs out, or if it has more than 100 cells, or more than 500 ways at once.
 */
export type Explore<Field extends AnyField, Known extends Notes, Cell extends string, Fuel extends string> = Walk<
  Field,
  Known,
  Cell,
  never,
  never,
  NoDecision,
  Fuel,
  "0"
>;

/**
 * `Pending` is the undecided cells of the clues in `Met`, and `SoFar` is the ways to place mines on those in `Decided`.
 *
 *     while (pending.size) {
 *       const cell = first(pending), around = cluesAround(cell)
 *       ways = decide(ways, cell, around); decided.add(cell); pending = pending.union(around.unknown).difference(decided)
 *     }
 */
type Walk<
  Field extends AnyField,
  Known extends Notes,
  Pending extends string,
  Decided extends string,
  Met extends string,
  SoFar extends Ways,
  Fuel extends string,
  Steps extends string,
  Cell extends string = FirstCell<Field["grid"], Pending>,
> = [Cell] extends [never]
  ? [Part<Decided, SoFar["each"]["counts"], SoFar["each"]["facts"]>, Fuel]
  : CanGoOn<SoFar["size"], Fuel, Steps> extends false
    ? [undefined, Fuel]
    : CluesAround<Field, Known, Cell> extends infer Around extends Clue
      ? Walk<
          Field,
          Known,
          Exclude<Pending | Around["unknown"], Decided | Cell>,
          Decided | Cell,
          Met | Around["cell"],
          DecideCell<Field, SoFar, Cell, Around, Met, ListNearby<Field["grid"], Cell, Around["cell"]>>,
          Minus<Fuel, SoFar["size"]>,
          Next[Steps]
        >
      : never;

type CanGoOn<Size extends string, Fuel extends string, Steps> = Steps extends "100"
  ? false
  : Size extends `${TallyOf<501>}${string}`
    ? false
    : AtLeast<Fuel, Size>;

type DecideCell<
  Field extends AnyField,
  SoFar extends Ways,
  Cell extends string,
  Around extends Clue,
  Met,
  Clues extends string,
> =
  NewTokens<Field, Around, Met, Clues> extends infer Added extends string
    ? Decide<SoFar, Cell, Clues, Added> extends infer After extends Ways
      ? After
      : never
    : never;

/** The tokens of the listed clues that have not been met before. */
type NewTokens<
  Field extends AnyField,
  Around extends Clue,
  Met,
  Clues,
  Tokens extends string = "",
> = Clues extends `${infer Cell} ${infer Others}`
  ? NewTokens<Field, Around, Met, Others, Cell extends Met ? Tokens : `${Tokens}${TokensOf<Field, Cell, Around>}`>
  : Tokens;

type TokensOf<Field extends AnyField, Cell extends string, One extends Clue> =
  One extends Clue<Cell>
    ? `${Times<` ${Cell}*`, One["need"]>}${Times<` ${Cell}.`, Minus<CountNearby<Field["grid"], One["unknown"]>, One["need"]>>}`
    : never;
