/**
 * A short cut through correct play: flags on mines, reveals of safe cells, and chords where the mines are flagged.
 *
 * `PlayPage` gives the same games, and a test holds the two together. But it builds a whole game for each move, and a
 * won Expert game takes twice the instantiations that way. Read `turn.ts` first: nothing here adds a rule.
 *
 * While every flag is on a mine, one set says it all. The handled cells are those that are open or flagged: the mines
 * among them are the flags, and the rest are open. Every correct move only adds to that set.
 */
import type { AnyField } from "../board/field.js";
import type { CellName } from "../board/grid.js";
import type { OnceKnown } from "../core/idioms.js";
import type { Limits } from "../core/limits.js";
import type { Tally, TallyOf, Twice } from "../core/tally.js";
import type { Flood } from "../rules/flood.js";
import type { PlayPage } from "./page.js";
import type { AfterMoves, AnyGame } from "./state.js";

/**
 * `G` after the moves of one page. It takes a run of correct moves, plays the next the plain way, and goes on. The last
 * move is always played the plain way, so a win, and the note for a move that did nothing, come from the rules.
 */
export type PlayQuickly<G extends AnyGame, Page extends string> = G["problem"] extends string
  ? G
  : Page extends `${infer Moves} `
    ? CanRun<G> extends true
      ? AfterRun<G, Page, PlayRun<G["field"], Moves, G["moveCount"], G["open"] | G["flags"]>>
      : PlayOne<G, Page>
    : G;

type PlayOne<G extends AnyGame, Page extends string> = Page extends `${infer First} ${infer Rest}`
  ? PlayQuickly<PlayPage<G, `${First} `>, Rest>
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

/** If the run won the game, the next one comes after the end. The plain way finds out which that is. */
type AfterRun<G extends AnyGame, Page extends string, Result extends Run> = Result["count"] extends G["moveCount"]
  ? PlayOne<G, Page>
  : G["field"]["safe"] extends Result["handled"]
    ? PlayPage<G, Page>
    : PlayOne<
        AfterMoves<G, Result["count"], Result["handled"] & G["field"]["safe"], Result["handled"] & G["field"]["mines"]>,
        `${Result["rest"]} `
      >;

interface Run<Rest extends string = string, Handled extends CellName = CellName, Count extends Tally = Tally> {
  rest: Rest;
  handled: Handled;
  count: Count;
}

/**
 * Takes moves off the front of `Moves` for as long as they are correct, and a space follows them.
 *
 *     "+b1": b1 is open, and the mines round it are handled  →  add its neighborhood
 *     "!a1": a1 is a mine that is not handled                →  add a1
 *     "c1":  c1 is safe                                      →  add c1
 *
 * The handled cells are `Earlier | Recent`. To add to a union is to copy it, so the moves add to the small one, and
 * only a flood joins the two.
 */
type PlayRun<
  Field extends AnyField,
  Moves extends string,
  Count extends Tally,
  Earlier extends CellName,
  Recent extends CellName = never,
> = Moves extends `${infer Head}${infer Tail} ${infer Rest}`
  ? Head extends "+"
    ? Tail extends Field["mines"]
      ? Run<Moves, Earlier | Recent, Count>
      : Exclude<Tail | (Nearby<Field, Tail> & Field["mines"]), Recent> extends Earlier
        ? Nearby<Field, Tail> extends Field["nonBlank"] | Earlier
          ? PlayRun<Field, Rest, `${Count}*`, Earlier, Recent | Nearby<Field, Tail>>
          : PlayRun<Field, Rest, `${Count}*`, FloodFrom<Field, Nearby<Field, Tail>, Earlier | Recent>>
        : Run<Moves, Earlier | Recent, Count>
    : Head extends "!"
      ? Tail extends Earlier
        ? Run<Moves, Earlier | Recent, Count>
        : Tail extends Recent
          ? Run<Moves, Earlier | Recent, Count>
          : Tail extends Field["mines"]
            ? PlayRun<Field, Rest, `${Count}*`, Earlier, Recent | Tail>
            : Run<Moves, Earlier | Recent, Count>
      : `${Head}${Tail}` extends Field["safe"]
        ? `${Head}${Tail}` extends Field["nonBlank"]
          ? PlayRun<Field, Rest, `${Count}*`, Earlier, Recent | `${Head}${Tail}`>
          : PlayRun<Field, Rest, `${Count}*`, FloodFrom<Field, `${Head}${Tail}`, Earlier | Recent>>
        : Run<Moves, Earlier | Recent, Count>
  : Run<Moves, Earlier | Recent, Count>;

type Nearby<Field extends AnyField, Cell extends CellName> = Field["grid"]["neighborhood"][Cell];

/** `Handled` with the flood from those of `Cells` that are new. No flag stands in its way: no blank touches a mine. */
type FloodFrom<Field extends AnyField, Cells extends CellName, Handled extends CellName> = Flood<
  Field,
  Exclude<Cells, Handled>,
  Handled,
  never
>;
