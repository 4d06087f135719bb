import type { Bit, Flip } from "../parts.js";

/** Every bit flipped. */
export type FlipAll<Bits> = Bits extends [infer Head extends Bit, ...infer Rest] ? [Flip<Head>, ...FlipAll<Rest>] : [];

/** Whether any item of `List` fits `Item`. */
export type Includes<List, Item> = List extends [infer Head, ...infer Rest]
  ? Head extends Item
    ? true
    : Includes<Rest, Item>
  : false;

/** The items of `List` that fit `Kind`, in order. */
export type Keep<List, Kind> = List extends [infer Head, ...infer Rest]
  ? Head extends Kind
    ? [Head, ...Keep<Rest, Kind>]
    : Keep<Rest, Kind>
  : [];

/** The rows of a grid, one after another, as one tuple. */
export type Flatten<Grid> = Grid extends [infer Row extends unknown[], ...infer Rest] ? [...Row, ...Flatten<Rest>] : [];
