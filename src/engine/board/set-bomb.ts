import type { ChoiceProblem, Refusal } from "../core/input.js";
import type { RangeProblem, SidesProblem } from "../core/range.js";
import type { Next } from "../core/steps.generated.js";
import type { Decimal, Minus, Product, TallyOf, ToNumber } from "../core/tally.js";
import type { AllPairs, RandomsBitsPair } from "../random/pairs.js";
import type { AnySeed } from "../random/seed.js";
import type { ColumnName } from "./axes.generated.js";

/**
 * The board with a mine at each of `Pairs`, a union of zero-based `"x,y"`: `mines` is the union of their cells, and
 * `grid` is rows of `"B"` and `"_"`. Every generated game builds its board here. Bad input gives `{ problem }`, and
 * so does a `{ problem }` from `RandomsBitsPair`.
 *
 * @example
 * ```ts
 * import type { SetBomb } from "typesweeper";
 *
 * type Grid = SetBomb<3, 2, "0,0" | "2,1">["grid"];
 * //=> [["B", "_", "_"], ["_", "_", "B"]]
 * ```
 */
// biome-ignore format: a flat ladder
export type SetBomb<Width extends number, Height extends number, Pairs extends string | Refusal> =
  SidesProblem<Width, Height> extends infer Message extends string ? Refusal<Message>
  : 0 extends 1 & Pairs ? Refusal<"pairs must be literals, not any">
  : [Pairs] extends [AllPairs<Width, Height>] ? Bombs<Width, Height, Pairs>
  : [Pairs] extends [Refusal] ? Pairs
  : Refusal<`pairs must be 'x,y' with x below ${Width} and y below ${Height}`>;

/** A member is computed when it is read, so a game, which reads only `mines`, never pays for the tuples of `grid`. */
type Bombs<Width extends number, Height extends number, Pairs> = {
  mines: CellOf<Pairs>;
  grid: GridRows<Width, Height, Pairs>;
} & {};

/** The name of the cell at each pair: `"4,0"` is `"e1"`. */
export type CellOf<Pairs> = Pairs extends `${infer X},${infer Y}` ? `${ColumnName[Next[X]]}${Next[Y]}` : never;

type GridRows<
  Width extends number,
  Height extends number,
  Pairs,
  Done extends unknown[] = [],
> = Done["length"] extends Height
  ? Done
  : GridRow<Width, Done["length"], Pairs> extends infer Row
    ? GridRows<Width, Height, Pairs, [...Done, Row]>
    : never;

type GridRow<Width extends number, Y extends number, Pairs, Row extends unknown[] = []> = Row["length"] extends Width
  ? Row
  : GridRow<Width, Y, Pairs, [...Row, `${Row["length"]},${Y}` extends Pairs ? "B" : "_"]>;

/**
 * A square grid of side 2^`Level` as tuples of `"B"` and `"_"`. `Count` includes the first click, so the grid holds
 * `Count - 1` bombs, and none is on `FirstClick`. `Level` is 0 to 6. Bad input gives `{ problem }`.
 *
 * @example
 * ```ts
 * import type { GameSetting } from "typesweeper";
 *
 * type Full = GameSetting<1, 4, ["1", "0", "1"], [1, 0]>;
 * //=> [["B", "_"], ["B", "B"]]
 * ```
 */
export type GameSetting<
  Level extends number,
  Count extends number,
  Seed extends AnySeed,
  FirstClick extends readonly [x: number, y: number],
> =
  ChoiceProblem<"level", Level, 0 | 1 | 2 | 3 | 4 | 5 | 6, "a whole number from 0 to 6"> extends infer Message extends
    string
    ? Refusal<Message>
    : Square<[1, 2, 4, 8, 16, 32, 64][Level], Count, Seed, FirstClick>;

type Square<
  Side extends number,
  Count extends number,
  Seed extends AnySeed,
  FirstClick extends readonly [number, number],
> =
  RangeProblem<"count", Count, "*", Product<Side, Side>> extends infer Message extends string
    ? Refusal<Message>
    : RandomsBitsPair<Seed, Side, Side, OneLess<Count>, FirstClick> extends infer Pairs extends string | Refusal
      ? GridOrRefusal<SetBomb<Side, Side, Pairs>>
      : never;

type OneLess<Count extends number> = ToNumber<Decimal<Minus<TallyOf<Count>, "*">>>;
type GridOrRefusal<Built> = Built extends { grid: infer Grid } ? Grid : Built;
