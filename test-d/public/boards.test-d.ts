// What is drawn: the hover, the live board, and the steps of a trace.
import { expectError, expectType } from "tsd";
import type { LiveBoard, LiveGame, Minesweeper, Play, Rows, Show, Status, Trace } from "typesweeper";
import { type Beginner, type Corners, type On, type Opened, type Says, value, type Winning } from "./support.js";

type Board = Minesweeper<{ layout: Corners }, "c1 !a1">;
expectType<{ "  ": "a b c"; "01": "F 1 ."; "02": "# 2 1"; "03": "# # #"; status: "playing"; minesLeft: 1 }>(
  value<Board>(),
);
expectType<Board>(value<Show<On<Corners, "c1 !a1">>>());
expectType<"1 1 . 1 # 2 1 1 .">(value<Show<Opened>["03"]>());

// What the game has to say.
expectType<"3BV 10 in 18 moves">(value<Minesweeper<Beginner, Winning>["score"]>());
expectType<"e5 is already open">(value<Minesweeper<Beginner, "e5 e5">["note"]>());
expectType<"a1 is safe: the 1 at b1 already touches the mine at a2">(
  value<Minesweeper<Beginner, "e5 !a2 ?">["hint"]>(),
);
expectType<true>(value<Says<Minesweeper<Beginner, "e5 j1">["problem"], "move 2 (j1) is off the board">>());

type Shaded = Minesweeper<{ layout: Corners; theme: "shade" }, "c1 !a1">;
expectType<["▲ 1  ", "▒ 2 1"]>(value<[Shaded["01"], Shaded["02"]]>());
expectType<"🚩1️⃣⬜">(value<Minesweeper<{ layout: Corners; theme: "emoji" }, "c1 !a1">["01"]>());
expectType<"⚑ 1 .">(value<Minesweeper<{ layout: Corners; theme: { F: "⚑" } }, "c1 !a1">["01"]>());

// A board is a game too.
expectType<"won">(value<Status<Play<Board, "a3">>>());

expectError(value<Minesweeper<{ level: "export" }>>());
expectError(value<Minesweeper<Beginner, 5>>());
expectError(value<Show<Beginner>>());

// On the live board, a move is the cursor until a separator follows it, and a bad one does not compile.
type Live<Lines extends (...lines: never[]) => unknown> = Parameters<Lines>[0 | 4];
expectType<"playing, 2 mines left" | " # 1[#]">(value<Live<LiveBoard<LiveGame<{ layout: Corners }, "b1 c1">>>>());
expectType<"playing, 2 mines left" | " # 1 . ">(value<Live<LiveBoard<LiveGame<{ layout: Corners }, "b1 c1 ">>>>());
expectType<["#1#", "###", "###"]>(value<Rows<LiveGame<{ layout: Corners }, "b1 ? 3e">>>());
expectError(value<LiveGame<{ layout: Corners }, "b1 3e ">>());
expectError(value<LiveGame<{ layout: Corners }, "a1 b1 ">>());
expectError(value<LiveGame<{ width: 1; height: 1; mines: 1 }, "">>());
expectError(value<LiveBoard<Beginner>>());

type Steps = Trace<Beginner, Winning>;
expectType<18>(value<Steps["length"]>());
expectType<"placed 10 mines, then opened cells from e5">(value<Steps[0]["did"]>());
expectType<["+b1", ["a1"], "playing"]>(value<[Steps[2]["move"], Steps[2]["waves"], Steps[2]["status"]]>());
expectType<"won">(value<Steps[17]["board"]["status"]>());
expectType<["d1", "c1 c2 d2", "b1 b2"]>(value<Trace<{ layout: ["*...", "*..."] }, "d1">[0]["waves"]>());
expectError(value<Trace<{ level: "eazy" }, "a1">>());
