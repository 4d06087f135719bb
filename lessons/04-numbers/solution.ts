import type { Keep } from "../parts.js";

/** A tuple that holds `Item`, `Length` times. */
export type ArrayOf<Length, Item, Built extends unknown[] = []> = Built["length"] extends Length
  ? Built
  : ArrayOf<Length, Item, [...Built, Item]>;

/** How many items of `List` fit `Kind`. */
export type Count<List, Kind> = Keep<List, Kind>["length"];

/** One more than `Value`. */
export type Next<Value> = [...ArrayOf<Value, 0>, 0]["length"];

/** One less than `Value`. For 0, that is -1. */
export type Previous<Value> = ArrayOf<Value, 0> extends [unknown, ...infer Rest] ? Rest["length"] : -1;

/** 2 to the power of `Exponent`. */
export type PowerOfTwo<
  Exponent,
  Done extends unknown[] = [],
  Total extends unknown[] = [0],
> = Done["length"] extends Exponent ? Total["length"] : PowerOfTwo<Exponent, [...Done, 0], [...Total, ...Total]>;

/** The number that a tuple of bits spells, highest bit first. */
export type ToDecimal<Bits, Total extends unknown[] = []> = Bits extends [infer Head, ...infer Rest]
  ? Head extends "1"
    ? ToDecimal<Rest, [...Total, ...Total, 0]>
    : ToDecimal<Rest, [...Total, ...Total]>
  : Total["length"];
