/**
 * A short cut through correct play: flags on mines, reveals of safe cells, and chords where the mines are flagged.
 *
 * `PlayPage` gives the same games, and a test holds the two together. But it builds a whole game for each move, and a
 * won Expert game takes twice the instantiations that way. Read `turn.ts` first: nothing here adds a rule.
 *
 * While every flag is on a mine, a chord opens all of its neighborhood that is not flagged. So the short cut adds whole
 * neighborhoods to a set of handled cells, and only at its end picks out the safe ones, which are the open cells.
 */
import type { AnyField } from "../board/field.js";
import type { CellName } from "../board/grid.js";
import type { EvaluateNow, OnceKnown } from "../core/idioms.js";
import type { None } from "../core/input.js";
import type { Limits } from "../core/limits.js";
import type { Tally, TallyOf, Twice } from "../core/tally.js";
import type { ShortPage } from "../moves/shorten.js";
import type { Region } from "../rules/flood.js";
import type { PlayPage } from "./page.js";
import type { AfterMoves, AnyGame } from "./state.js";

/**
 * `G` after the moves of one page. A run takes only the shortest spelling, so capitals and verbs are shortened first.
 *
 * A page with a bad move is played again the plain way. The problem quotes that move as it was written, and a large
 * board shows the part round the move before it. A run remembers neither.
 */
export type PlayQuickly<G extends AnyGame, Page extends string> = Page extends OnceKnown
  ? PlayRuns<G, ShortPage<Page, G["field"]["grid"]["cells"]>> extends { problem: None }
    ? PlayRuns<G, ShortPage<Page, G["field"]["grid"]["cells"]>>
    : PlayPage<G, Page>
  : never;

/**
 * Takes a run of correct moves, plays the next the plain way, and goes on. The last move is always played the plain
 * way, so a win, and the note for a move that did nothing, come from the rules.
 */
type PlayRuns<G extends AnyGame, Page extends string> = G["problem"] extends string
  ? G
  : Page extends `${infer Moves} `
    ? CanRun<G> extends true
      ? AfterRun<G, Page, TakeRun<Base<G["field"], G["open"]>, Moves, G["moveCount"], G["flags"]>>
      : PlayOne<G, Page>
    : G;

type PlayOne<G extends AnyGame, Page extends string> = Page extends `${infer First} ${infer Rest}`
  ? PlayRuns<PlayPage<G, `${First} `>, Rest>
  : G;

/** The mines are known, every flag is on one, and no page is long enough to reach the limit on moves. */
type CanRun<G extends AnyGame> = G extends OnceKnown
  ? G["settings"]["placement"] extends "unknown"
    ? false
    : `${G["moveCount"]}${MostOnPage}` extends `${TallyOf<Limits["moves"]>}${string}`
      ? false
      : [G["status"], G["flags"]] extends ["playing", G["field"]["mines"]]
        ? true
        : false
  : never;

/** A correct move takes at least three of a page's 400 characters. */
type MostOnPage = Twice<TallyOf<100>>;

/**
 * The plain way takes over the page if the run took no move, since the next would probably take none either; or if the
 * run won the game, to find out which move comes after the end.
 */
type AfterRun<G extends AnyGame, Page extends string, Result extends RunEnd> = Result["count"] extends G["moveCount"]
  ? PlayPage<G, Page>
  : G["field"]["safe"] extends Result["handled"]
    ? PlayPage<G, Page>
    : PlayOne<AfterMoves<G, Result["count"], OpenAfter<G["field"], Result>, Result["flags"]>, `${Result["rest"]} `>;

/**
 * The open cells are the handled ones that are safe. Only a chord adds mines to those, and a chord needs flags. So with
 * no flags the `&` is skipped, which saves a large board a tenth of its time.
 */
type OpenAfter<Field extends AnyField, Result extends RunEnd> = Result["flags"] extends never
  ? Result["handled"]
  : Result["handled"] & Field["safe"];

/** Where a run stopped: the moves that it left, and what the others did. */
interface RunEnd<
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

/** A field, and the cells that were handled when a run started or last flooded. */
interface Base<Field extends AnyField = AnyField, Handled extends CellName = CellName> {
  field: Field;
  handled: Handled;
  /** `neighborhood` and `mines` are copies from `field`, which save each move a lookup. */
  neighborhood: Field["grid"]["neighborhood"];
  mines: Field["mines"];
  /** The cells that start no flood. */
  quiet: Field["nonBlank"] | Handled;
}

/**
 * Takes moves off the front of `Moves` for as long as they are correct, and a space follows them.
 *
 *     "+b1": b1 is open, and the mines round it are flagged  →  handle its neighborhood
 *     "!a1": a1 is a mine that is not flagged                →  flag a1
 *     "c1":  c1 is safe                                      →  handle c1
 *
 * The handled cells are those of `From`, and `Recent`. To add to a union is to copy it, so the moves add to the small
 * one, and only a flood joins the two.
 */
type TakeRun<
  From extends Base,
  Moves extends string,
  Count extends Tally,
  Flags extends CellName,
  Recent extends CellName = never,
> = Moves extends `${infer Head}${infer Tail} ${infer Rest}`
  ? Head extends "+"
    ? CanChord<From, Tail, Flags, Recent> extends true
      ? From["neighborhood"][Tail] extends From["quiet"]
        ? TakeRun<From, Rest, `${Count}*`, Flags, Recent | From["neighborhood"][Tail]>
        : TakeRun<Flooded<From, From["neighborhood"][Tail], Recent>, Rest, `${Count}*`, Flags>
      : RunEnd<Moves, Count, Flags, From["handled"] | Recent>
    : Head extends "!"
      ? Tail extends Flags
        ? RunEnd<Moves, Count, Flags, From["handled"] | Recent>
        : Tail extends From["mines"]
          ? TakeRun<From, Rest, `${Count}*`, Flags | Tail, Recent>
          : RunEnd<Moves, Count, Flags, From["handled"] | Recent>
      : `${Head}${Tail}` extends From["field"]["safe"]
        ? `${Head}${Tail}` extends From["field"]["nonBlank"]
          ? TakeRun<From, Rest, `${Count}*`, Flags, Recent | `${Head}${Tail}`>
          : TakeRun<Flooded<From, `${Head}${Tail}`, Recent>, Rest, `${Count}*`, Flags>
        : RunEnd<Moves, Count, Flags, From["handled"] | Recent>
  : RunEnd<Moves, Count, Flags, From["handled"] | Recent>;

/** Whether `Cell` is an open number with all its mines flagged. A blank cell has no entry in `minesNear`, and fails. */
type CanChord<From extends Base, Cell extends CellName, Flags, Recent> = From["field"]["minesNear"][Cell] extends Flags
  ? Cell extends Flags
    ? false
    : Cell extends Recent
      ? true
      : Cell extends From["handled"]
        ? true
        : false
  : false;

/**
 * A new base, after the flood from those of `Cells` that `From` has not handled. Neither the flags nor `Recent` need
 * be walls: no blank touches a mine, and any blank in `Recent` is one that `From` has handled.
 */
type Flooded<From extends Base, Cells extends CellName, Recent extends CellName> = From extends EvaluateNow
  ? Base<
      From["field"],
      From["handled"] | Recent | Region<From["field"], Exclude<Cells, From["handled"]>, From["handled"]>
    >
  : never;
