import type { ArrayOf, Cell, CellAt, Count, CountLong, Flatten, Flood, Next, Previous, SetCell } from "../parts.js";

/** The number of mines less the number of flags. It can be negative. */
export type MinesLeft<Mines extends unknown[], View> = Difference<Mines["length"], CountLong<Flatten<View>, "F">>;

type Difference<Left, Right> =
  ArrayOf<Left, 0> extends [...ArrayOf<Right, 0>, ...infer Rest]
    ? Rest["length"]
    : `-${Difference<Right, Left> & number}` extends `${infer Negative extends number}`
      ? Negative
      : never;

/** The view after a chord on the cell. */
export type Chord<Mines extends unknown[], View, Where extends Cell> =
  Count<MarksAt<View, Around<Where>>, "F"> extends CellAt<View, Where> ? Flood<Mines, View, Around<Where>> : View;

type MarksAt<View, Cells> = { [At in keyof Cells]: Cells[At] extends Cell ? CellAt<View, Cells[At]> : never };

type Around<Where extends Cell> = Ring<
  [Previous<Where[0]>, Where[0], Next<Where[0]>],
  [Previous<Where[1]>, Where[1], Next<Where[1]>]
>;

type Ring<Xs, Ys> = [Xs, Ys] extends [[infer Left, infer X, infer Right], [infer Up, infer Y, infer Down]]
  ? [[Left, Up], [X, Up], [Right, Up], [Left, Y], [Right, Y], [Left, Down], [X, Down], [Right, Down]]
  : never;

/** The view after a reveal of the cell, on a board that wraps round its edges. */
export type RevealWrapped<Mines extends unknown[], View extends unknown[][], Where extends Cell> = FloodWrapped<
  Mines,
  View,
  [Where],
  [View[0]["length"], View["length"]]
>;

type FloodWrapped<Mines, View, Queue, Size extends Cell> = Queue extends [infer Here extends Cell, ...infer Rest]
  ? CellAt<View, Here> extends "#"
    ? UncoverWrapped<Mines, Here, Size> extends infer Mark
      ? FloodWrapped<
          Mines,
          SetCell<View, Here, Mark>,
          Mark extends 0 ? [...Rest, ...AroundWrapped<Here, Size>] : Rest,
          Size
        >
      : never
    : FloodWrapped<Mines, View, Rest, Size>
  : View;

type UncoverWrapped<Mines, Where extends Cell, Size extends Cell> =
  Count<Mines, Where> extends 0 ? Count<Mines, AroundWrapped<Where, Size>[number]> : "X";

type AroundWrapped<Where extends Cell, Size extends Cell> = Ring<Three<Where[0], Size[0]>, Three<Where[1], Size[1]>>;

type Three<Index, Length> = [
  Previous<Index extends 0 ? Length : Index>,
  Index,
  Next<Index> extends Length ? 0 : Next<Index>,
];
