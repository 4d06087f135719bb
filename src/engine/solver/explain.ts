/** Puts a finding into words. */
import type { FirstCell, ListNearby } from "../board/cells.js";
import type { AnyField } from "../board/field.js";
import type { AnyGrid, CellName } from "../board/grid.js";
import type { ForEach } from "../core/idioms.js";
import type { NumberAt } from "./clues.js";
import type { Finding } from "./deduce.js";
import type { CannotShare, Enumerate, HasNoOtherRoom, Shares, TouchesAll, TouchesNone } from "./reasons.js";

/**
 * Why `Cell` is safe, by one of the findings in `Found`. `Earlier` is the findings that proved mines on the way. If the
 * reason leans on such a mine and the player has not flagged it, a bracket says why it is one.
 */
export type Explain<
  Field extends AnyField,
  Cell extends CellName,
  Found extends Finding,
  Earlier extends Finding,
  Flags,
  Proof extends Finding = FirstProof<Field["grid"], Found, Cell>,
> = `${WhySafe<Field, Proof, Earlier["mines"]>}${WhyMines<
  Field,
  Earlier,
  Exclude<Field["grid"]["neighborhood"][Proof["clue"] | Proof["partner"]] & Earlier["mines"], Flags>
>}`;

/** Of the findings that prove `Cell`, it takes the first clue in reading order, and then the first partner. */
type FirstProof<
  Grid extends AnyGrid,
  Found extends Finding,
  Cell extends CellName,
  Proofs extends Finding = Proving<Found, Cell>,
  ByFirst extends Finding = Extract<Proofs, { clue: FirstCell<Grid, Proofs["clue"]> }>,
> = Extract<ByFirst, { partner: FirstCell<Grid, ByFirst["partner"]> }>;

type Proving<Each extends Finding, Cell> = Each extends ForEach
  ? Cell extends Each["safe"] | Each["mines"]
    ? Each
    : never
  : never;

type WhySafe<Field extends AnyField, Proof extends Finding, Mines, By extends CellName = Proof["clue"]> = [
  Proof["partner"],
] extends [never]
  ? NumberAt<Field, By> extends "0"
    ? TouchesNone<By>
    : TouchesAll<NumberAt<Field, By>, By, Enumerate<ListNearby<Field["grid"], By, Mines>>>
  : Shares<NumberAt<Field, By>, By, NumberAt<Field, Proof["partner"]>, Proof["partner"]>;

/** `" (a2 and b2: …; d2: …)"`, with one clause for the mines that one finding proves; or nothing for no mines. */
type WhyMines<Field extends AnyField, Found extends Finding, Mines extends CellName, Done extends string = ""> = [
  Mines,
] extends [never]
  ? Done extends `; ${infer Clauses}`
    ? ` (${Clauses})`
    : ""
  : FirstProof<Field["grid"], Found, FirstCell<Field["grid"], Mines>> extends infer Proof extends Finding
    ? WhyMines<Field, Found, Exclude<Mines, Proof["mines"]>, `${Done}; ${Clause<Field, Proof, Mines & Proof["mines"]>}`>
    : never;

type Clause<Field extends AnyField, Proof extends Finding, Mines, By extends CellName = Proof["clue"]> = [
  Proof["partner"],
] extends [never]
  ? HasNoOtherRoom<Enumerate<ListNearby<Field["grid"], By, Mines>>, NumberAt<Field, By>, By>
  : CannotShare<
      Enumerate<ListNearby<Field["grid"], Proof["partner"], Mines>>,
      NumberAt<Field, By>,
      By,
      NumberAt<Field, Proof["partner"]>,
      Proof["partner"]
    >;
