/**
 * Lists every placement of the mines that are left, if there are few.
 *
 * It decides the interior cell by cell, and then goes back along the walk of each part. The walk knows how many mines
 * each way can have used, so a draft is kept only if it can be finished. There are thus never more drafts than
 * placements, and a position with millions is given up within a few cells.
 */
import type { FirstInOrder } from "../../board/cells.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { ForEach } from "../../core/idioms.js";
import type { None } from "../../core/input.js";
import type { EmptyList, List } from "../../core/list.js";
import type { Without } from "../../core/names.js";
import type { Table, WithDefault } from "../../core/table.js";
import type { Exceeds, Tally } from "../../core/tally.js";
import type { Budgets } from "../budgets.js";
import type { Unsolved } from "../search/border.js";
import type { Sums } from "../search/search.js";
import type { Part } from "../search/walk.js";
import type { CellKind, NothingDecided, Step, Tokens, TokensAfter, Way } from "../search/ways.js";

/** A placement in the making. */
export interface PlacementDraft<
  Mines extends CellName = CellName,
  ToPlace extends Tally = Tally,
  Reached extends Tokens = Tokens,
> {
  mines: Mines;
  toPlace: ToPlace;
  /** The way of the walk that it has come back to. */
  tokens: Reached;
}

/** A `List` of `PlacementDraft`, and its length. */
export interface Drafts<Items = unknown, Count extends Tally = Tally> {
  list: Items;
  count: Count;
}

/** What the undecided cells can hold: one of `sums` on the other parts, and up to `interior` more. */
interface RoomLeft<OnParts extends Tally = Tally, Free extends Tally = Tally> {
  sums: OnParts;
  interior: Free;
}

type NoDrafts = Drafts<EmptyList, "">;
type BlankDraft<Mines extends Tally> = Drafts<List<PlacementDraft<never, Mines, "">, EmptyList>, "*">;
type AreTooMany<SoFar extends Drafts> = Exceeds<SoFar["count"], Budgets["placements"]>;

/** The finished `Drafts` of a puzzle whose border is `Parts`, or `None` if they are too many. */
// biome-ignore format: a flat ladder
export type ListPlacements<Puzzle extends Unsolved, Parts> =
  Exceeds<Puzzle["interiorSize"], Budgets["borderCells"]> extends true ? None
  : DraftParts<
      Parts,
      DraftInterior<
        Puzzle["grid"],
        Puzzle["interior"],
        RoomLeft<Sums<Parts>, Puzzle["interiorSize"]>,
        BlankDraft<Puzzle["minesLeft"]>
      >
    >;

/** An interior cell is like a walk of one step, which touches no clue. */
// biome-ignore format: a flat ladder
type DraftInterior<Grid extends AnyGrid, Cells extends CellName, Rest extends RoomLeft, SoFar extends Drafts> =
  AreTooMany<SoFar> extends true ? SoFar
  : [Rest["interior"], FirstInOrder<Grid, Cells>] extends [`*${infer Fewer}`, infer Cell extends CellName]
    ? DraftInterior<
        Grid,
        Without<Cells, Cell>,
        RoomLeft<Rest["sums"], Fewer>,
        DraftCell<SoFar["list"], Step<Cell, "", "", NothingDecided>, RoomLeft<Rest["sums"], Fewer>>
      >
  : SoFar;

// biome-ignore format: a flat ladder
type DraftParts<Parts, SoFar extends Drafts> =
  AreTooMany<SoFar> extends true ? None
  : Parts extends List<infer First extends Part, infer Later>
    ? DraftParts<Later, DraftSteps<First["steps"], RoomLeft<Sums<Later>, "">, SoFar>>
  : SoFar;

// biome-ignore format: a flat ladder
type DraftSteps<Steps, Rest extends RoomLeft, SoFar extends Drafts> =
  AreTooMany<SoFar> extends true ? SoFar
  : Steps extends List<infer Last extends Step, infer Earlier> ? DraftSteps<Earlier, Rest, DraftCell<SoFar["list"], Last, Rest>>
  : SoFar;

/**
 * Decides the cell of a step in every draft.
 *
 *     drafts.flatMap((draft) => [ifSafe(draft), ifMine(draft)]).filter(canBeFinished)
 */
type DraftCell<ToDo, Now extends Step, Rest extends RoomLeft, Done extends Drafts = NoDrafts> =
  ToDo extends List<infer First extends PlacementDraft, infer Later>
    ? DraftCell<Later, Now, Rest, KeepIfMine<KeepIfSafe<Done, First, Now, Rest>, First, Now, Rest>>
    : Done;

type KeepIfSafe<Done extends Drafts, One extends PlacementDraft, Now extends Step, Rest extends RoomLeft> = KeepDraft<
  Done,
  One["mines"],
  One["toPlace"],
  WayBefore<Now, ".", One["tokens"]>,
  Rest
>;

type KeepIfMine<
  Done extends Drafts,
  One extends PlacementDraft,
  Now extends Step,
  Rest extends RoomLeft,
> = One["toPlace"] extends `*${infer Fewer}`
  ? KeepDraft<Done, One["mines"] | Now["cell"], Fewer, WayBefore<Now, "*", One["tokens"]>, Rest>
  : Done;

/** The way that leads to the tokens `After` if the cell of the step is decided to be `Decision`; or `never`. */
type WayBefore<
  Now extends Step,
  Decision extends CellKind,
  After extends Tokens,
  Lookup extends Table = WaysByOutcome<Now, Decision>,
> = Lookup[After];

type WaysByOutcome<Now extends Step, Decision extends CellKind> = WithDefault<
  { [One in Now["before"]["each"] as TokensAfter<Now, One["tokens"], Decision>]: One },
  never
>;

// biome-ignore format: a flat ladder
type KeepDraft<Done extends Drafts, Mines extends CellName, ToPlace extends Tally, Before extends Way, Rest extends RoomLeft> =
  true extends CanHold<`${Before["mineCounts"]}${Rest["sums"]}`, Rest["interior"], ToPlace>
    ? Drafts<List<PlacementDraft<Mines, ToPlace, Before["tokens"]>, Done["list"]>, `${Done["count"]}*`>
    : Done;

/** It has `true` among its members if one of the `Sums`, with up to `Free` more, makes `Mines`. */
type CanHold<Sum extends Tally, Free extends Tally, Mines extends Tally> = Sum extends ForEach
  ? Mines extends `${Sum}${infer More}`
    ? Free extends `${More}${string}`
      ? true
      : never
    : never
  : never;
