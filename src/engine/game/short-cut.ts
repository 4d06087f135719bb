/**
 * A short cut through correct play: it takes runs of correct moves at once, and leaves the others to the rules.
 *
 * `PlayPage` gives the same games, and a test holds the two together. But it builds a whole game for each move, and a
 * won Expert game takes twice the instantiations that way. Read `turn.ts` first: nothing here adds a rule.
 */
import type { AnyField } from "../board/field.js";
import type { EvaluateNow, OnceKnown } from "../core/idioms.js";
import type { None } from "../core/input.js";
import type { Limits } from "../core/limits.js";
import type { TallyOf, Twice } from "../core/tally.js";
import type { Characters40 } from "../core/text.js";
import type { LastWord } from "../moves/script.js";
import type { ShortPage } from "../moves/shorten.js";
import type { PlayPage } from "./page.js";
import type { RunEnd, RunOn, TakeRun } from "./run.js";
import type { AfterMoves, AnyGame } from "./state.js";

/**
 * `G` after the moves of one page. A run takes only the shortest spelling, so capitals and verbs are shortened first.
 *
 * A page with a bad move is played again the plain way. The problem quotes that move as it was written, which the
 * short spelling has lost.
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
      ? AfterRun<G, Page, RunFrom<G, Moves>>
      : PlayOne<G, Page>
    : G;

type RunFrom<G extends AnyGame, Moves extends string> = G extends EvaluateNow
  ? TakeRun<RunOn<G["field"], G["flags"] & G["field"]["safe"], G["open"]>, Moves, G["moveCount"], G["flags"]>
  : never;

/** Plays the moves in the next forty characters the plain way. */
type PlayFew<G extends AnyGame, Page extends string> = Page extends `${Characters40} ${infer Rest}`
  ? Page extends `${infer Few}${Rest}`
    ? PlayRuns<PlayPage<G, Few>, Rest>
    : never
  : PlayPage<G, Page>;

type PlayOne<G extends AnyGame, Page extends string> = Page extends `${infer First} ${infer Rest}`
  ? PlayRuns<PlayPage<G, `${First} `>, Rest>
  : G;

/** The mines are known, and no page is long enough to reach the limit on moves. */
type CanRun<G extends AnyGame> = G extends OnceKnown
  ? G["settings"]["placement"] extends "unknown"
    ? false
    : `${G["moveCount"]}${MostOnPage}` extends `${TallyOf<Limits["moves"]>}${string}`
      ? false
      : G["status"] extends "playing"
        ? true
        : false
  : never;

/** A correct move takes at least three of a page's 400 characters. */
type MostOnPage = Twice<TallyOf<100>>;

/**
 * The plain way takes over for a while if the run took no move, since the next might well take none either. It takes
 * the whole page if the run won the game, to find out which move comes after the end.
 */
type AfterRun<G extends AnyGame, Page extends string, Result extends RunEnd> = Result["count"] extends G["moveCount"]
  ? PlayFew<G, Page>
  : G["field"]["safe"] extends Result["handled"]
    ? PlayPage<G, Page>
    : PlayOne<
        AfterMoves<G, Result["count"], LastTaken<Page, Result["rest"]>, OpenAfter<G["field"], Result>, Result["flags"]>,
        `${Result["rest"]} `
      >;

type LastTaken<Page extends string, Rest extends string> = Page extends `${infer Taken} ${Rest} `
  ? LastWord<Taken>
  : never;

/**
 * The open cells are the handled ones that are safe. Only a chord adds mines to those, and a chord needs flags. So with
 * no flags the `&` is skipped, which saves a large board a tenth of its time.
 */
type OpenAfter<Field extends AnyField, Result extends RunEnd> = Result["flags"] extends never
  ? Result["handled"]
  : Result["handled"] & Field["safe"];
