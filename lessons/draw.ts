// What every board.ts is drawn with. It takes whatever your types give, right or wrong, and makes a board of it.
// There is no need to read it before lesson 15, where you write a drawing of your own.

/**
 * The top left `Width` by `Height` cells of a grid as a labelled board, and under it a line for each caption.
 * A cell that holds no mark, such as a `"TODO"`, is drawn as `?`.
 */
export type Drawing<Grid, Width extends Side, Height extends Side, Captions> = {
  [Line in keyof Lines as Line extends Heading<Height> | keyof Captions ? Line : never]: Line extends "  "
    ? DrawRow<Letters, Width>
    : Line extends keyof Captions
      ? Caption<Captions[Line]>
      : DrawRow<ItemAt<Grid, Lines[Line]>, Width>;
};

/**
 * A grid made of layers, each `[cells, mark]` or a union of such pairs. A cell shows the mark of the first layer that
 * has it, or else `Ground`: a mark, or a grid. A cell is `[1, 2]` or `"b3"`, and anything else draws nothing.
 */
export type Plot<Layers, Ground> = PlotRows<Indexes, Layers, Ground>;

/** The first item that is not a `"TODO"`. A board lists its stages from the last, to show how far you have come. */
export type Newest<Stages> = Stages extends [infer Stage, ...infer Earlier]
  ? Stage extends "TODO"
    ? Newest<Earlier>
    : Stage
  : "TODO";

/** Your own drawing of a board of eight rows, once it is one. Until then, the other. */
export type OwnOr<Own, Other> = Own extends { cols: string; row8: string } ? Own : Other;

/** The set of every cell of a square board. */
export type AllCells<Size extends Side, X = Below<Size>, Y = Below<Size>> = X extends number
  ? Y extends number
    ? [X, Y]
    : never
  : never;

/** The mines of the small board that most lessons use, and of the large one. */
export type SmallMines = [[3, 0], [1, 0], [2, 2], [3, 3], [2, 3]];
export type LargeMines = [[5, 0], [7, 1], [0, 3], [6, 3], [2, 5], [7, 5], [3, 6], [0, 7], [4, 7], [6, 7]];

/** A string or a number as text, or a tuple of them with spaces between. Anything else, and a `"TODO"`, is `?`. */
export type Caption<Value> =
  IsOne<Value> extends false
    ? "?"
    : Value extends [infer Head, ...infer Rest]
      ? Rest extends []
        ? Caption<Head>
        : `${Caption<Head>} ${Caption<Rest>}`
      : Value extends "TODO"
        ? "?"
        : Value extends string | number | boolean
          ? `${Value}`
          : "?";

type Indexes = [0, 1, 2, 3, 4, 5, 6, 7];
type Letters = ["a", "b", "c", "d", "e", "f", "g", "h"];
type RowNumbers = [1, 2, 3, 4, 5, 6, 7, 8];
type Side = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;

/** Every line that a board can have, in order. All the names print four characters wide, so the lines align. */
type Lines = {
  "  ": "letters";
  "01": 0;
  "02": 1;
  "03": 2;
  "04": 3;
  "05": 4;
  "06": 5;
  "07": 6;
  "08": 7;
  says: "a result of yours that is no cell";
  goal: "what the board shows once the lesson is passed";
};

/** `0 | 1 | 2` for 3. */
type Below<Size, Built extends number[] = []> = Built["length"] extends Size
  ? Built[number]
  : Below<Size, [...Built, Built["length"]]>;

type Heading<Height> = "  " | { [Line in keyof Lines]: Lines[Line] extends Below<Height> ? Line : never }[keyof Lines];

/** Whether it is a single type: no union, no `never` and no `any`. */
type IsOne<Value> = [Value] extends [typeof nothing] ? false : IsAlone<Value, Value> extends true ? true : false;
type IsAlone<Member, Whole> = Member extends unknown ? ([Whole] extends [Member] ? true : false) : never;
declare const nothing: unique symbol;

type ItemAt<List, Index> = IsOne<List> extends true ? List[`${Index & number}` & keyof List] : never;

type DrawMark<Value> = Caption<Value> extends `${infer Mark}${infer Rest}` ? (Rest extends "" ? Mark : "?") : "?";

type DrawRow<Row, Width, Marks extends string[] = []> = Marks["length"] extends Width
  ? Caption<Marks>
  : DrawRow<Row, Width, [...Marks, DrawMark<ItemAt<Row, Marks["length"]>>]>;

type PlotRows<Ys, Layers, Ground> = { [Key in keyof Ys]: PlotRow<Indexes, Ys[Key], Layers, Ground> };
type PlotRow<Xs, Y, Layers, Ground> = {
  [Key in keyof Xs]: TopMark<
    [Xs[Key], Y] | `${ItemAt<Letters, Xs[Key]> & string}${ItemAt<RowNumbers, Y> & number}`,
    Layers,
    Ground extends unknown[] ? ItemAt<ItemAt<Ground, Y>, Xs[Key]> : Ground
  >;
};

/** `Where` is one cell, written both ways. */
type TopMark<Where, Layers, Ground> = Layers extends [infer Layer, ...infer Rest]
  ? [PairsWith<Where, Layer>] extends [never]
    ? TopMark<Where, Rest, Ground>
    : PairsWith<Where, Layer>[1]
  : Ground;

type PairsWith<Where, Layer> = Layer extends [infer Cells, infer Mark]
  ? string extends Cells
    ? never
    : Where extends Cells
      ? [Cells, Mark]
      : never
  : never;

/* eslint @typescript-eslint/no-unused-vars: off */
