/**
 * Checks that some placement of the mines fits a position. The rest of the solver takes that for granted.
 *
 * Deduction is sound, so if it leaves a number that cannot be met, no placement could have met them all.
 */
import type { CountNearby, FirstInOrder, TallyCells } from "../board/cells.js";
import type { CellName } from "../board/grid.js";
import type { ForEach } from "../core/idioms.js";
import type { None } from "../core/input.js";
import type { List } from "../core/list.js";
import type { Largest, Smallest } from "../core/tallies.js";
import type { AtLeast, Decimal, Tally, TallyOf } from "../core/tally.js";
import type { AtFirstSight, HiddenIn, Knowledge, MinesAround, UnknownAmong } from "./logic/clues.js";
import type { Deduce } from "./logic/deduce.js";
import type { HasFewClues } from "./logic/few-clues.js";
import type { CannotAllBeRight, NoRoomFor, TotalDoesNotFit } from "./reasons.js";
import type { FullestWalk, Unsolved, UnsolvedOf, Walked } from "./search/border.js";
import type { AllowedSums, Sums } from "./search/search.js";
import type { Part } from "./search/walk.js";
import type { Step } from "./search/ways.js";
import type { AnySight, NumberAt } from "./sight.js";

/**
 * A message that names a number at fault, or the total; or `None`. It tries each number alone, then with what deduction
 * proves, then each part of the border, and last the total. What is past the solver's limits, it lets through.
 */
// biome-ignore format: a flat ladder
export type Contradiction<Seen extends AnySight> =
  FirstUnmet<Seen, AtFirstSight<Seen, never>> extends infer Cell extends CellName ? NoRoomFor<NumberAt<Seen, Cell>, Cell>
  : HasFewClues<Seen> extends true ? AfterDeduction<Seen, Deduce<Seen>>
  : BoundsProblem<Seen["total"], "", TallyCells<Seen["grid"], HiddenIn<Seen>>>;

type AfterDeduction<Seen extends AnySight, Known extends Knowledge> =
  FirstUnmet<Seen, Known> extends infer Cell extends CellName
    ? CannotAllBeRight<NumberAt<Seen, Cell>, Cell>
    : AfterWalk<Seen, UnsolvedOf<Seen, Known>, TallyCells<Seen["grid"], Known["mines"]>>;

// biome-ignore format: a flat ladder
type AfterWalk<Seen extends AnySight, Puzzle extends Unsolved, Proved extends Tally> =
  FullestWalk<Puzzle> extends Walked<infer Parts, infer IsAll>
    ? DeadEnd<Parts> extends infer Cell extends CellName ? CannotAllBeRight<NumberAt<Seen, Cell>, Cell>
    : IsAll extends true ? TotalProblem<Seen["total"], Puzzle, Parts, Proved>
    : BoundsProblem<Seen["total"], Proved, `${Proved}${Puzzle["borderSize"]}${Puzzle["interiorSize"]}`>
  : never;

/** The first number that touches too many proved mines, or has too few unknown cells for the rest; or `None`. */
type FirstUnmet<
  Seen extends AnySight,
  Known extends Knowledge,
  Cells extends CellName = Unmet<
    Seen,
    Known,
    Seen["open"] & (NonZero<Seen> | Seen["grid"]["neighborhood"][Known["mines"]])
  >,
> = [Cells] extends [never] ? None : FirstInOrder<Seen["grid"], Cells>;

/** The open cells that show more than 0. */
type NonZero<Seen extends AnySight, Cell extends CellName = Seen["open"]> = Cell extends ForEach
  ? Seen["numbers"][Cell] extends ""
    ? never
    : Cell
  : never;

type Unmet<Seen extends AnySight, Known extends Knowledge, Cell extends CellName> = Cell extends ForEach
  ? Seen["numbers"][Cell] extends `${MinesAround<Seen["grid"], Cell, Known["mines"]>}${infer Need}`
    ? CountNearby<
        Seen["grid"],
        UnknownAmong<Seen["grid"]["neighborhood"][Cell], Known["safe"], Known["mines"]>
      > extends `${Need}${string}`
      ? never
      : Cell
    : Cell
  : never;

/** A number beside the cell at which a part lost its last way; or `None`. */
type DeadEnd<Parts> =
  Parts extends List<infer First extends Part, infer Later>
    ? First["ways"]["size"] extends ""
      ? LastWithWays<First["steps"]>
      : DeadEnd<Later>
    : None;

type LastWithWays<Steps> =
  Steps extends List<infer Last extends Step, infer Earlier>
    ? [Last["before"]["size"], Last["clues"]] extends [`*${string}`, `${infer Clue} ${string}`]
      ? Clue
      : LastWithWays<Earlier>
    : never;

/** A total between the least and the most can still be one that the parts cannot make. */
type TotalProblem<Total extends number, Puzzle extends Unsolved, Parts, Proved extends Tally> =
  BoundsProblem<
    Total,
    `${Proved}${Smallest<Sums<Parts>>}`,
    `${Proved}${Largest<Sums<Parts>>}${Puzzle["interiorSize"]}`
  > extends infer Message extends string
    ? Message
    : [AllowedSums<Parts, Puzzle>] extends [never]
      ? TotalDoesNotFit<Total, "no placement of that many fits its numbers">
      : None;

// biome-ignore format: a flat ladder
type BoundsProblem<Total extends number, AtFewest extends Tally, AtMost extends Tally> =
  AtLeast<TallyOf<Total>, AtFewest> extends false ? TotalDoesNotFit<Total, `its numbers need at least ${Decimal<AtFewest>}`>
  : AtLeast<AtMost, TallyOf<Total>> extends false ? TotalDoesNotFit<Total, `it has room for at most ${Decimal<AtMost>}`>
  : None;
