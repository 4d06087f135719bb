// The sweep, which does the routine work as one move.
import { expectType } from "tsd";
import type { LiveGame, Minesweeper, NewGame, Play, Problem, Rows, Status, Trace } from "typesweeper";
import { type Beginner, type On, type Opened, type Says, value, type Winning } from "./support.js";

type Won = Rows<Play<NewGame<Beginner>, Winning>>;
expectType<Won>(value<Rows<Play<Opened, "*">>>());
expectType<Won>(value<Rows<Play<NewGame<Beginner>, ["e5", "Sweep"]>>>());
expectType<Won>(value<Rows<LiveGame<Beginner, "e5 * ">>>());
expectType<"3BV 10 in 2 moves">(value<Minesweeper<Beginner, "e5 *">["score"]>());
expectType<["*", "won"]>(value<[Trace<Beginner, "e5 *">[1]["move"], Trace<Beginner, "e5 *">[1]["status"]]>());

// It flags and chords as far as single numbers go, on any grid.
expectType<["01F###"]>(value<Rows<On<["..*.*."], "a1 *">>>());
expectType<["011", "1F1", "011"]>(
  value<Rows<Play<NewGame<{ layout: ["...", ".*.", "..."]; grid: "hex" }>, "a1 a3 *">>>(),
);

// It trusts flags, so a wrong one can lose.
expectType<"lost">(value<Status<On<["*.."], "b1 !c1 *">>>());

// With nothing to do it is no problem, and after the end it is one.
expectType<[["#1#"], undefined]>(value<[Rows<On<["*.."], "b1 *">>, Problem<On<["*.."], "b1 *">>]>());
expectType<true>(value<Says<Minesweeper<{ layout: ["*.."] }, "b1 *">["note"], "sweep">>());
expectType<true>(value<Says<Problem<Play<Opened, "* *">>, "move 3 (*) comes after the end">>());
