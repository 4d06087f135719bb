// Every way to set a game up, and each way to get it wrong.
import { expectError, expectType } from "tsd";
import type { CountNeighbors, Layout, MinesLeft, NewGame, Play, Problem, Rows, Setup, Status } from "typesweeper";
import { type Beginner, type Corners, type Opened, type Says, value } from "./support.js";

/** A user's own generic type takes a setup, and passes it on. */
type After<Given extends Setup<Given>, Moves extends string> = Play<NewGame<Given>, Moves>;

expectType<["####", "####"]>(value<Rows<NewGame<{ width: 4; height: 2; mines: 1 }>>>());
expectType<[16, 99]>(value<[Rows<NewGame<{ level: "expert" }>>["length"], MinesLeft<NewGame<{ level: "expert" }>>]>());

// The first reveal places the mines, by the seed: a number, a text or bits.
expectType<undefined>(value<Layout<After<Beginner, "!a1">>>());
expectType<
  [".........", "*........", "....*....", "......*..", "......*..", ".*.......", ".........", "..*..*...", "....*.**."]
>(value<Layout<Opened>>());
expectType<[".....", "....*", "....*", ".....", "...*."]>(value<Layout<After<{ level: "easy"; seed: 0 }, "c3">>>());
expectType<["..**.", ".....", "....*", ".....", "....."]>(
  value<Layout<After<{ level: "easy"; seed: "2026-12-25" }, "c3">>>(),
);
expectType<[".*...", "....*", ".....", "*....", "....."]>(
  value<Layout<After<{ level: "easy"; seed: ["1", "0", "1"] }, "c3">>>(),
);

// It spares the click's neighbors where there is room, and always the click.
expectType<["..**"]>(value<Layout<After<{ width: 4; height: 1; mines: 2 }, "a1">>>());
expectType<[".***"]>(value<Layout<After<{ width: 4; height: 1; mines: 3; firstClick: "safe" }, "a1">>>());

// A layout is rows, a grid of cells or one string, and a position resumes a game on it.
expectType<["*.", ".."]>(value<Layout<NewGame<{ layout: [["B", "_"], ["_", "_"]] }>>>());
expectType<["*.", ".."]>(value<Layout<NewGame<{ layout: "\n  💣 ⬜\n  ⬜ ⬜\n" }>>>());
expectType<["F10", "121", "###"]>(value<Rows<After<{ layout: Corners; position: ["F1#", "###", "###"] }, "+b1">>>());

expectType<["*10", "121", "01*"]>(value<CountNeighbors<Corners>>());
expectType<true>(value<Says<CountNeighbors<["*.", "."]>["problem"], "row 2">>());

// A bad value makes an invalid game, which says why.
type Crowded = NewGame<{ width: 3; height: 3; mines: 9 }>;
expectType<["invalid", "mines must be a whole number from 0 to 8, not 9", []]>(
  value<[Status<Crowded>, Problem<Crowded>, Rows<Crowded>]>(),
);
expectType<"width must be a whole number from 1 to 100, not 101">(
  value<Problem<NewGame<{ width: 101; height: 1; mines: 0 }>>>(),
);
expectType<true>(value<Says<Problem<NewGame<{ layout: ["*q"] }>>, "'q'">>());
expectType<true>(value<Says<Problem<NewGame<{ layout: ["*."]; position: ["#2"] }>>, "b1">>());
expectType<"seed must be a literal, not number">(value<Problem<NewGame<{ level: "easy"; seed: number }>>>());

// A misspelt key or word does not compile.
expectError(value<NewGame<{ level: "eazy" }>>());
expectError(value<NewGame<{ level: "easy"; sede: 3 }>>());
expectError(value<NewGame<{ level: "easy"; firstClick: "lucky" }>>());
expectError(value<NewGame<{ level: "easy"; theme: "emojis" }>>());
expectError(value<NewGame<{ width: "3"; height: 3; mines: 1 }>>());
expectError(value<After<{ level: "easy"; noguess: true }, "a1">>());
expectError(value<Layout<Corners>>());
