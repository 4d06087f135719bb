// Questions about cells, views, and bots.
import { expectError, expectType } from "tsd";
import type {
  At,
  Autoplay,
  Bot,
  Cells,
  CountCells,
  FirstCell,
  Game,
  Hint,
  Layout,
  Neighbors,
  NewGame,
  Odds,
  Problem,
  Rows,
  Status,
  Trace,
  View,
} from "typesweeper";
import { type Corners, type On, type Opened, type Says, value } from "./support.js";

type Begun = On<Corners, "c1 !a1">;
expectType<"F" | "2">(value<At<Begun, "a1" | [1, 1]>>());
expectType<"a2" | "a3" | "b3" | "c3">(value<Cells<Begun, "#">>());
expectType<"a1" | "a2">(value<Neighbors<Begun, "b1", "#" | "F">>());
expectType<"b1" | "b2" | "c2">(value<Neighbors<Begun, "c1">>());
expectType<9>(value<CountCells<Cells<Begun>>>());
expectType<"a2">(value<FirstCell<Cells<Begun, "#">>>());
expectType<"bad cell: z9 is off the board: columns are a to c, rows 1 to 3">(
  value<CountCells<Neighbors<Begun, "z9">>>(),
);
expectError(value<At<Begun, 5>>());
expectError(value<Cells<Corners>>());
expectError(value<Neighbors<Begun, "a1", 1>>());
expectError(value<CountCells<["a1"]>>());
expectError(value<FirstCell<true>>());

// A view shows the same board, and holds no mine.
expectType<Rows<Opened>>(value<Rows<View<Opened>>>());
expectType<Odds<Opened>>(value<Odds<View<Opened>>>());
expectType<undefined>(value<Layout<View<Opened>>>());
expectType<View<On<["*..*", "...."], "a2">>>(value<View<On<["*...", "...*"], "a2">>>());
expectError(value<View<"e5">>());

// They compose in a generic type, with no casts.
type Half<Count extends number> = [0, 0, 1, 1, 2][Count];
type HalfHidden<G extends Game> = Half<CountCells<Neighbors<G, FirstCell<Cells<G, "2">>, "#">>>;
expectType<2>(value<HalfHidden<Begun>>());

type Height<G extends Game> = Rows<G>["length"];
expectType<3>(value<Height<Begun>>());

interface Hinted extends Bot {
  reveal: Hint<this["view"]>["cell"];
}
interface Stray extends Bot {
  reveal: "z99";
}
type Easy = On<["*....", ".....", "....*"], "b1 b2 a2">;
expectType<"won">(value<Status<Autoplay<Easy, Hinted>>>());
expectType<"turn 1">(value<Trace<Autoplay<Easy, Hinted>>[3]["move"]>());
expectType<true>(value<Says<Problem<Autoplay<Easy, Stray>>, "turn 1 of the bot (reveal) gave a bad cell: z99">>());
expectType<"playing">(value<Status<Autoplay<Easy, Bot>>>());
expectError(value<Autoplay<NewGame<{ level: "easy" }>, { reveal: "a1" }>>());
