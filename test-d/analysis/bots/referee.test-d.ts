import { expectTypeOf } from "expect-type";
import type { Autoplay, Bot, Game, NewGame, Problem, Rows, Show, Status, View } from "typesweeper";
import type { On } from "../../support.js";

/** A bot that always gives the same answers. */
interface Always<ToFlag, ToReveal> extends Bot {
  flag: ToFlag;
  reveal: ToReveal;
}
type After<G extends Game, ToFlag, ToReveal> = Autoplay<G, Always<ToFlag, ToReveal>>;
type Row = ["*....*"];

// Flags come first, and stop a flood. They never toggle, and one on a cell to reveal comes off.
expectTypeOf<Rows<After<On<Row>, "d1", "c1">>>().toEqualTypeOf<["#10F##"]>();
expectTypeOf<Rows<After<On<Row, "b1 !a1 !e1">, "a1" | "b1" | "f1", "e1">>>().toEqualTypeOf<["F1##1F"]>();
expectTypeOf<Rows<After<On<Row>, "b1", "b1">>>().toEqualTypeOf<["#1####"]>();

// Cells are revealed together, but for the reveal that places the mines.
expectTypeOf<Rows<After<On<Row>, undefined, "a1" | "b1" | "f1">>>().toEqualTypeOf<["X1###X"]>();
expectTypeOf<Rows<After<NewGame<{ width: 3; height: 1; mines: 2 }>, never, "c1" | "b1">>>().toEqualTypeOf<["F2F"]>();

// A turn that changes nothing ends the run, which counts as one move.
type Stuck = After<On<Row>, "a1", "b1">;
expectTypeOf<[Problem<Stuck>, Show<Stuck>["note"], Stuck["moveCount"]]>().toEqualTypeOf<
  [undefined, "the bot is stuck: its turn 2 changed nothing", "*"]
>();

interface Solving extends Bot {
  solve: true;
}
expectTypeOf<Status<Autoplay<On<[".*.."], "a1">, Solving>>>().toEqualTypeOf<"won">();

// A bad answer stops the game before that turn.
expectTypeOf<
  Problem<After<On<Row>, "g1", "b1">>
>().toEqualTypeOf<"turn 1 of the bot (flag) gave a bad cell: g1 is off the board: columns are a to f, rows 1 to 1">();
expectTypeOf<Rows<After<On<Row>, "a1", string>>>().toEqualTypeOf<["######"]>();
expectTypeOf<
  Problem<After<On<Row>, never, 5>>
>().toEqualTypeOf<"turn 1 of the bot (reveal) gave a bad cell: a cell must be a name such as 'e5', or [x, y], not 5">();
expectTypeOf<
  Problem<After<On<Row>, unknown, never>>
>().toEqualTypeOf<"turn 1 of the bot (flag) gave a bad cell: a cell must be a literal, not unknown">();
expectTypeOf<
  Problem<After<View<On<Row, "b1">>, never, "c1">> extends `turn 1 of the bot (reveal c1) needs a layout${string}`
    ? true
    : false
>().toEqualTypeOf<true>();

// A game that is over, or stopped, stays as it is.
expectTypeOf<After<On<Row, "z9">, never, "b1">>().toEqualTypeOf<On<Row, "z9">>();
expectTypeOf<After<On<Row, "a1">, never, "b1">>().toEqualTypeOf<On<Row, "a1">>();
