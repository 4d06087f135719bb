import type { Random, Roll } from "../parts.js";

type Second<State> = Random<Random<State>>;
type Third<State> = Random<Second<State>>;

/** Whether `Pair` is one of the items of `Seen`. */
export type IsTaken<Pair, Seen extends unknown[]> = Pair extends Seen[number] ? true : false;

/** A cell `[x, y]`: x is rolled from the third state after `State`, and y from the second. */
export type Draw<State, Level> = [Roll<Third<State>, Level>, Roll<Second<State>, Level>];

/** `Wanted` different cells, in the order drawn. None of them is `FirstClick`. */
export type DrawMines<State, Level, Wanted, FirstClick, Found extends unknown[] = []> = Found["length"] extends Wanted
  ? Found
  : Draw<State, Level> extends infer Pair
    ? IsTaken<Pair, [FirstClick, ...Found]> extends true
      ? DrawMines<Third<State>, Level, Wanted, FirstClick, Found>
      : DrawMines<Second<State>, Level, Wanted, FirstClick, [...Found, Pair]>
    : never;
