/**
 * A run of correct moves, taken without building a game for each: flags on mines, reveals of safe cells, and chords
 * where the mines are flagged. `short-cut.ts` decides when to start one.
 *
 * Such a chord opens all of its neighborhood that is not flagged. So a run adds whole neighborhoods to a set of handled
 * cells, and only at its end are the safe ones picked out, which are the open cells.
 */
import type { AnyField } from "../board/field.js";
import type { CellName } from "../board/grid.js";
import type { EvaluateNow } from "../core/idioms.js";
import type { Tally } from "../core/tally.js";
import type { Region } from "../rules/flood.js";

/** Where a run stopped: the moves that it left, and what the others did. */
export interface RunEnd<
  Rest extends string = string,
  Count extends Tally = Tally,
  Flags extends CellName = CellName,
  Handled extends CellName = CellName,
> {
  rest: Rest;
  count: Count;
  flags: Flags;
  handled: Handled;
}

/** What a run reads at each move. The members that are copies from `field` save each move a lookup. */
export interface RunOn<
  Field extends AnyField = AnyField,
  WrongFlags extends CellName = CellName,
  Handled extends CellName = CellName,
> {
  field: Field;
  neighborhood: Field["grid"]["neighborhood"];
  minesNear: Field["minesNear"];
  mines: Field["mines"];
  wrongFlags: WrongFlags;
  /** The cells where a reveal is correct, and where a chord can be. Moves on the others are left to the rules. */
  toReveal: SafeBut<Field, WrongFlags>;
  toChord: SafeBut<Field, Field["grid"]["neighborhood"][WrongFlags]>;
  /** The cells that were handled when the run started or last flooded. */
  handled: Handled;
  /** The cells that start no flood. */
  quiet: Field["nonBlank"] | Handled;
}

/** The safe cells but for `Cells`. Most games have none to take out. As a constraint, it allows any cells. */
type SafeBut<Field extends AnyField, Cells extends CellName> = `${Cells}` extends never
  ? Field["safe"]
  : CellName extends Cells
    ? CellName
    : Exclude<Field["safe"], Cells>;

/**
 * Takes moves off the front of `Moves` for as long as they are correct, and a space follows them.
 *
 *     for (const [mark, cell] of moves) {
 *       if (!isCorrect(mark, cell)) break
 *       if (mark === "!") flags.add(cell)
 *       else handle(mark === "+" ? neighborhood(cell) : [cell])   // and flood from any blank among them
 *     }
 *
 * The handled cells are those of `On`, and `Recent`. To add to a union is to copy it, so the moves add to the small
 * one, and only a flood joins the two. The state is loose parameters, since a record would cost each move half as much
 * again.
 */
// biome-ignore format: one case to a line
export type TakeRun<On extends RunOn, Moves extends string, Count extends Tally, Flags extends CellName, Recent extends CellName = never> =
  Moves extends `${infer Head}${infer Tail} ${infer Rest}` ?
    Head extends "+" ?
      CanChord<On, Tail, Flags, Recent> extends false ? RunEnd<Moves, Count, Flags, On["handled"] | Recent>
      : On["neighborhood"][Tail] extends On["quiet"] ? TakeRun<On, Rest, `${Count}*`, Flags, Recent | On["neighborhood"][Tail]>
      : TakeRun<Flooded<On, On["neighborhood"][Tail], Recent>, Rest, `${Count}*`, Flags>
    : CanFlagOrReveal<On, Head, Tail, Flags> extends false ? RunEnd<Moves, Count, Flags, On["handled"] | Recent>
    : Head extends "!" ? TakeRun<On, Rest, `${Count}*`, Flags | Tail, Recent>
    : `${Head}${Tail}` extends On["quiet"] ? TakeRun<On, Rest, `${Count}*`, Flags, Recent | `${Head}${Tail}`>
    : TakeRun<Flooded<On, `${Head}${Tail}`, Recent>, Rest, `${Count}*`, Flags>
  : RunEnd<Moves, Count, Flags, On["handled"] | Recent>;

/** A blank cell has no entry in `minesNear`, so a chord on it fails. */
// biome-ignore format: one case to a line
type CanChord<On extends RunOn, Cell extends string, Flags, Recent> =
  On["minesNear"][Cell] extends Flags ?
    Cell extends On["toChord"] ? (Cell extends Recent ? true : Cell extends On["handled"] ? true : false) : false
  : false;

/** `Head` is a move's first character: a flag's mark, or in a reveal the start of the cell's name. */
// biome-ignore format: one case to a line
type CanFlagOrReveal<On extends RunOn, Head extends string, Tail extends string, Flags> =
  Head extends "!" ? (Tail extends Flags ? false : Tail extends On["mines"] ? true : false)
  : `${Head}${Tail}` extends On["toReveal"] ? true : false;

/**
 * `On` after the flood from those of `Cells` that it has not handled. Neither the right flags nor `Recent` need be
 * walls: no blank touches a mine, and any blank in `Recent` is one that `On` has handled.
 */
type Flooded<On extends RunOn, Cells extends CellName, Recent extends CellName> = On extends EvaluateNow
  ? RunOn<
      On["field"],
      On["wrongFlags"],
      On["handled"] | Recent | Region<On["field"], Exclude<Cells, On["handled"]>, On["handled"] | On["wrongFlags"]>
    >
  : never;
