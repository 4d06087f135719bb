import type {
  Characters,
  DrawMines,
  FilledGrid,
  Merge,
  ParseMove,
  Play,
  PowerOfTwo,
  Show,
  Status,
  Words,
} from "../parts.js";

/** The board's side is 2 to the power of `level`. The seed is sixteen bits, not all zeros. */
export type Setup = { level: 1 | 2 | 3; mines: number; seed: string };

/** Draws what `Play` gave. `Omit` is built in: it is the result without its view, so the problem or nothing. */
type Report<Mines extends unknown[], Result> = Result extends { view: infer View extends unknown[] }
  ? Merge<Show<View> & { status: Status<Mines, View> } & Omit<Result, "view">>
  : Result;

/** A board of that level, with every cell `"#"`. */
export type NewView<Level> = FilledGrid<PowerOfTwo<Level>, "#">;

/** The cell of the first reveal in a tuple of words, or `[0, 0]` when there is none. */
export type FirstClick<List, View> = List extends [infer Word extends string, ...infer Rest]
  ? ParseMove<Word, View> extends { kind: "reveal"; cell: infer Where }
    ? Where
    : FirstClick<Rest, View>
  : [0, 0];

/** The tuple of mines for a setup. None is on `Click`. */
export type PlaceMines<Options extends Setup, Click> = DrawMines<
  Characters<Options["seed"]>,
  Options["level"],
  Options["mines"],
  Click
>;

/** The board after the moves, for a hover. */
export type Minesweeper<Options extends Setup, Moves, View = NewView<Options["level"]>> =
  PlaceMines<Options, FirstClick<Words<Moves>, View>> extends infer Mines extends unknown[]
    ? Report<Mines, Play<Mines, View, Words<Moves>>>
    : never;
