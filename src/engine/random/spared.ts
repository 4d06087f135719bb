/** The pairs round the first click that get no mine. This is part of the saved-game format: see docs/saved-games.md. */
import type { OnceKnown } from "../core/idioms.js";
import type { Near, OneIf } from "../core/names.js";
import type { Next } from "../core/steps.generated.js";
import type { AtLeast, Minus, Tally, Times } from "../core/tally.js";
import type { Pair } from "./draw.js";

/** The pairs that may hold no mine, and how many of them are on the board. */
export interface Spared<Pairs extends Pair = Pair, Count extends Tally = Tally> {
  pairs: Pairs;
  size: Count;
}

type ClickAt = readonly [x: number, y: number];

/** All of `WholeOpening`, if the rule asks for it and the other cells can hold `Count` mines. Otherwise only the click. */
export type SparedBy<
  Rule,
  Area extends Tally,
  Count extends Tally,
  Click extends ClickAt,
  WholeOpening extends Spared,
> = Rule extends OnceKnown
  ? [Rule, AtLeast<Area, `${Count}${WholeOpening["size"]}`>] extends ["opening", true]
    ? WholeOpening
    : ClickAlone<Click>
  : never;

type ClickAlone<Click extends ClickAt> = Spared<`${Click[0]},${Click[1]}`, "*">;

/** The click and its neighbors. `Around` is a tuple of those, or `"square"` for the eight round it. */
export type AroundClick<
  Width extends number,
  Height extends number,
  Click extends ClickAt,
  Around,
> = Around extends "square"
  ? Spared<
      `${Near<`${Click[0]}`>},${Near<`${Click[1]}`>}`,
      Times<OnBoard<`${Click[0]}`, Width>, OnBoard<`${Click[1]}`, Height>>
    >
  : SpareEach<Around, ClickAlone<Click>>;

/** How many of a coordinate and the two beside it are on the board: three, less one for each edge that it touches. */
type OnBoard<Place extends string, Side extends number> = Minus<
  "***",
  `${OneIf<Place, "0">}${OneIf<Next[Place], `${Side}`>}`
>;

/** Adds each of `Pairs` that is not spared yet. */
type SpareEach<Pairs, SoFar extends Spared> = Pairs extends readonly [infer First extends Pair, ...infer Rest]
  ? SpareEach<Rest, First extends SoFar["pairs"] ? SoFar : Spared<SoFar["pairs"] | First, `${SoFar["size"]}*`>>
  : SoFar;
