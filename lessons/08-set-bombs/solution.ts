import type { ArrayOf, Cell } from "../parts.js";

type ItemAt<List, Index extends number> = `${Index}` extends keyof List ? List[`${Index}`] : undefined;

/** `Side` rows of `Side` cells, each holding `Item`. */
export type FilledGrid<Side, Item> = ArrayOf<Side, ArrayOf<Side, Item>>;

/** What the grid holds at `[x, y]`, or `undefined` off the board. */
export type CellAt<Grid, Where extends Cell> = ItemAt<ItemAt<Grid, Where[1]>, Where[0]>;

/** A copy of the tuple with `Item` at `Index`. */
export type SetAt<List, Index extends number, Item> = {
  [Key in keyof List]: Key extends `${Index}` ? Item : List[Key];
};

/** A copy of the grid with `Item` at `[x, y]`. */
export type SetCell<Grid, Where extends Cell, Item> = SetAt<
  Grid,
  Where[1],
  SetAt<ItemAt<Grid, Where[1]>, Where[0], Item>
>;

/** A copy of the grid with `"B"` at each cell of the tuple `Mines`. */
export type SetBomb<Grid, Mines> = Mines extends [infer Mine extends Cell, ...infer Rest]
  ? SetBomb<SetCell<Grid, Mine, "B">, Rest>
  : Grid;
