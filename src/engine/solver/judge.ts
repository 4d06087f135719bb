/** What it is to reveal some cells, by what a player sees. The cheapest proof that settles it comes first. */
import type { FirstInOrder } from "../board/cells.js";
import type { CellName } from "../board/grid.js";
import type { ForEach } from "../core/idioms.js";
import type { Largest } from "../core/tallies.js";
import type { Tally } from "../core/tally.js";
import type { FindHint } from "./hint.js";
import type { Deduce, DeduceNear } from "./logic/deduce.js";
import type { HasFewClues } from "./logic/few-clues.js";
import type { Certain, Percent, Risk } from "./odds/chance.js";
import type { HiddenRisks } from "./odds/odds.js";
import type { PuzzleIn } from "./search/border.js";
import type { AllSafe } from "./search/search.js";
import type { AnySight } from "./sight.js";

export type VerdictKind = "safe" | "forced" | "needless" | "blunder" | "unknown";

/** The worst of the cells, and what it is to reveal it. `risk` is a whole percent. */
export interface Judged<
  Cell extends CellName = CellName,
  Kind extends VerdictKind = VerdictKind,
  RiskPercent extends number | undefined = number | undefined,
> {
  cell: Cell;
  kind: Kind;
  risk: RiskPercent;
}

/** Judges the hidden `Cells` by the riskiest, and of equals by the first in reading order. */
// biome-ignore format: a flat ladder
export type JudgeWorst<Seen extends AnySight, Cells extends CellName, Doubtful extends CellName = Exclude<Cells, SafeAmong<Seen, Cells>>> =
  [Doubtful] extends [never] ? Judged<FirstInOrder<Seen["grid"], Cells>, "safe", 0>
  : [MinesAmong<Seen, Doubtful>] extends [never] ? ByRisk<Seen, Doubtful, HiddenRisks<Seen>>
  : Judged<FirstInOrder<Seen["grid"], MinesAmong<Seen, Doubtful>>, "blunder", 100>;

/** Those of the hidden `Cells` that are provably safe. It searches only if deduction leaves one of them unknown. */
// biome-ignore format: a flat ladder
export type SafeAmong<Seen extends AnySight, Cells extends CellName> =
  [Cells] extends [DeduceNear<Seen, Cells>["safe"]] ? Cells
  : HasFewClues<Seen> extends false ? Extract<Cells, FindHint<Seen>["cell"]>
  : [Cells] extends [Deduce<Seen>["safe" | "mines"]] ? Extract<Cells, Deduce<Seen>["safe"]>
  : Extract<Cells, Deduce<Seen>["safe"] | AllSafe<PuzzleIn<Seen>>>;

type MinesAmong<Seen extends AnySight, Cells extends CellName> =
  HasFewClues<Seen> extends true ? Extract<Cells, Deduce<Seen>["mines"]> : never;

type ByRisk<Seen extends AnySight, Cells extends CellName, Each> = [Each] extends [Risk]
  ? ByWorst<Seen, RisksOn<Each, Cells>>
  : Judged<FirstInOrder<Seen["grid"], Cells>, "unknown", undefined>;

type RisksOn<Each extends Risk, Cells extends CellName> = Each extends ForEach
  ? [Each["cells"] & Cells] extends [never]
    ? never
    : Risk<Each["cells"] & Cells, Each["chance"]>
  : never;

type ByWorst<Seen extends AnySight, Each extends Risk, Worst extends Tally = Largest<Each["chance"]>> = Judged<
  FirstInOrder<Seen["grid"], Extract<Each, { chance: Worst }>["cells"]>,
  Worst extends Certain ? "blunder" : FindHint<Seen>["cell"] extends undefined ? "forced" : "needless",
  Percent<Worst>
>;
