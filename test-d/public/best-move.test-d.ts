// The best move, the bot that plays it, and verdicts.
import { expectError, expectType } from "tsd";
import type { Autoplay, BestMove, Champion, Guess, NewGame, Play, Problem, Status, Verdict, View } from "typesweeper";
import { type Beginner, type On, type Opened, type Says, value } from "./support.js";

type Corner = NewGame<{ position: ["002##", "014##", "02###", "02###"]; mines: 6 }>;
type OneTwoOne = NewGame<{ position: ["###", "###", "121"]; mines: 3 }>;
type FiftyFifty = On<["*.."], "b1">;

// Guess takes a cell that is just as safe, and wins only 3.
expectType<{ cell: "d4"; risk: 20; reason: "d4 has a risk of 20%, and wins 4 of 5"; wins: 4; of: 5 }>(
  value<BestMove<Corner>>(),
);
expectType<"e2">(value<Guess<Corner>["cell"]>());
expectType<"a1 is a 50/50 that cannot be avoided, and wins 1 of 2">(value<BestMove<FiftyFifty>["reason"]>());
expectType<["b2", 0, undefined]>(
  value<[BestMove<OneTwoOne>["cell"], BestMove<OneTwoOne>["risk"], BestMove<OneTwoOne>["wins"]]>(),
);
expectType<{ cell: undefined; risk: undefined; reason: "the game is lost"; wins: undefined; of: undefined }>(
  value<BestMove<Play<Opened, "a2">>>(),
);

// Champion is a bot like any other: it can be run, and asked.
expectType<"won">(value<Status<Autoplay<Opened, Champion>>>());
expectType<"lost">(value<Status<Autoplay<FiftyFifty, Champion>>>());
expectType<"d4">(value<(Champion & { given: View<Corner> })["reveal"]>());
expectType<true>(value<Says<Problem<Autoplay<Corner, Champion>>, "needs a layout">>());

expectType<{ kind: "safe"; risk: 0; reason: "b2 is provably safe" }>(value<Verdict<OneTwoOne, "b2">>());
expectType<{ kind: "needless"; risk: 33; reason: "a1 has a risk of 33%, while b2 is provably safe" }>(
  value<Verdict<OneTwoOne, [0, 0]>>(),
);
expectType<{ kind: "blunder"; risk: 100; reason: "a2 is provably a mine, while b2 is provably safe" }>(
  value<Verdict<OneTwoOne, "a2">>(),
);
expectType<{ kind: "forced"; risk: 50; reason: "a1 has a risk of 50%; no cell is safe, and none is safer" }>(
  value<Verdict<FiftyFifty, "a1">>(),
);
expectType<{ kind: "unknown"; risk: undefined; reason: "a3 is open already: name a hidden cell" }>(
  value<Verdict<OneTwoOne, "a3">>(),
);
// In an endgame, a guess that is as safe can still be worse.
expectType<"e2 has a risk of 20%; no cell is safe, but d4 is a better guess, at 20%">(
  value<Verdict<Corner, "e2">["reason"]>(),
);
expectType<"e4 has a risk of 20%; no cell is safe, and none is safer">(value<Verdict<Corner, "e4">["reason"]>());
expectType<"safe">(value<Verdict<NewGame<Beginner>, "e5">["kind"]>());

// Each takes a game, and not its setup.
expectError(value<BestMove<Beginner>>());
expectError(value<Verdict<Beginner, "a1">>());
expectError(value<Verdict<OneTwoOne, 1>>());
