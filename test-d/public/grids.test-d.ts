// Hex, knight, wrapped and stencil boards. Only the neighbors change, and all else follows them.
import { expectError, expectType } from "tsd";
import type {
  CountNeighbors,
  Hint,
  NewGame,
  Odds,
  Play,
  Problem,
  Rows,
  Setup,
  Solve,
  Status,
  ThreeBV,
} from "typesweeper";
import { type Says, value } from "./support.js";

type After<Given extends Setup<Given>, Moves extends string = ""> = Play<NewGame<Given>, Moves>;
type Middle = ["...", ".*.", "..."];
type Cross = [".x.", "xox", ".x."];

// b2 touches b1, c1, a2, c2, b3 and c3, so a1 and a3 are blank.
type Hex = After<{ layout: Middle; grid: "hex" }, "a1">;
expectType<["01#", "1##", "###"]>(value<Rows<Hex>>());
expectType<["011", "1F1", "011"]>(value<Rows<Play<Hex, "a3 !b2 +b1 c2 c3">>>());
expectType<5>(value<ThreeBV<Hex>>());

// No knight reaches the middle of nine cells, and the other eight are a ring of knight's moves.
type Knight = After<{ layout: Middle; grid: "knight" }, "a1">;
expectType<[["000", "0F0", "000"], "won"]>(value<[Rows<Knight>, Status<Knight>]>());

// A mine in a corner touches the three other corners.
expectType<["F101", "1101", "0000", "1101"]>(
  value<Rows<After<{ layout: ["*...", "....", "....", "...."]; wrap: true }, "c3">>>(),
);

expectType<["01#", "1##", "###"]>(value<Rows<After<{ layout: Middle; grid: Cross }, "a1">>>());
expectType<["#1#", "1##", "###"]>(value<Rows<After<{ layout: Middle; grid: "square" }, "b1 a2">>>());

expectType<["011", "1*1", "011"]>(value<CountNeighbors<Middle, { grid: "hex" }>>());
expectType<["*11", "111", "111"]>(value<CountNeighbors<["*..", "...", "..."], { wrap: true }>>());
expectError(value<CountNeighbors<Middle, { grid: "hexagon" }>>());

// The solver follows the grid: on a row whose cells touch the next but one, the 1 at a1 can only mean c1.
type Leaping = NewGame<{ position: ["1###"]; mines: 1; grid: ["x.o.x"] }>;
expectType<{ b1: 0; c1: 100; d1: 0 }>(value<Odds<Leaping>>());
expectType<"b1">(value<Hint<Leaping>["cell"]>());
expectType<"won">(
  value<Status<Solve<After<{ level: "intermediate"; grid: "hex"; wrap: true; noGuess: true }, "e5">>>>(),
);
expectType<"won">(value<Status<Solve<After<{ level: "beginner"; grid: "knight"; noGuess: true }, "e5">>>>());

// A grid that cannot be is invalid, and the message names the key.
expectType<"invalid">(value<Status<NewGame<{ level: "beginner"; grid: "hex"; wrap: true }>>>());
expectType<true>(value<Says<Problem<NewGame<{ level: "beginner"; grid: "hex"; wrap: true }>>, "wrap">>());
expectType<true>(value<Says<Problem<NewGame<{ layout: Middle; grid: "knight"; wrap: true }>>, "wrap">>());
expectType<true>(value<Says<Problem<NewGame<{ level: "easy"; grid: ["xo."] }>>, "grid">>());
expectType<true>(value<Says<Problem<NewGame<{ level: "easy"; grid: ["xxx"] }>>, "grid">>());
expectType<true>(value<Says<Problem<NewGame<{ level: "easy"; grid: ["xxxxx", "xxoxx", "xxxxx"] }>>, "grid">>());
expectError(value<NewGame<{ level: "easy"; grid: "hexagon" }>>());
expectError(value<NewGame<{ level: "easy"; wrap: "yes" }>>());
