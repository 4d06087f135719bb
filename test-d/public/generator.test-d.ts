// From bits to a board.
import { expectError, expectType } from "tsd";
import type { Bit, GameSetting, Random, RandomsBitsPair, SetBomb } from "typesweeper";
import { value } from "./support.js";

type Text<Bits> = Bits extends [infer First extends Bit, ...infer Rest] ? `${First}${Text<Rest>}` : "";

expectType<"0" | "1">(value<Bit>());

// xorshift32 from 1 gives 270369, then 67634689.
expectType<"00000000000001000010000000100001">(value<Text<Random<["1"]>>>());
expectType<"00000100000010000000011000000001">(value<Text<Random<Random<["1"]>>>>());
expectType<{ problem: "bits must be a literal, not an array" }>(value<Random<Bit[]>>());
expectError(value<Random<["2"]>>());
expectError(value<Random<[1, 0]>>());

// These are the mines of Beginner with seed 42, after a first click on e5.
type Pairs = RandomsBitsPair<42, 9, 9, 10, [4, 4], "opening">;
expectType<"0,1" | "4,2" | "6,3" | "6,4" | "1,5" | "2,7" | "5,7" | "4,8" | "6,8" | "7,8">(value<Pairs>());
expectType<"a2" | "e3" | "g4" | "g5" | "b6" | "c8" | "f8" | "e9" | "g9" | "h9">(value<SetBomb<9, 9, Pairs>["mines"]>());

expectType<"0,0" | "0,1" | "1,1">(value<RandomsBitsPair<1, 2, 2, 3, [1, 0]>>());
expectType<{ problem: "count must be a whole number from 0 to 3, not 4" }>(
  value<RandomsBitsPair<1, 2, 2, 4, [0, 0]>>(),
);
expectError(value<RandomsBitsPair<1, 2, 2, 1, "a1">>());
expectError(value<RandomsBitsPair<1, 2, 2, 1, [0, 0], "lucky">>());

expectType<{ mines: "c1" | "a2"; grid: [["_", "_", "B"], ["B", "_", "_"]] }>(value<SetBomb<3, 2, "2,0" | "0,1">>());
expectType<{ problem: "pairs must be 'x,y' with x below 3 and y below 2" }>(value<SetBomb<3, 2, "3,0">>());
expectError(value<SetBomb<"3", 2, "0,0">>());

// `Count` includes the first click.
expectType<[["B", "B"], ["_", "B"]]>(value<GameSetting<1, 4, ["1"], [0, 1]>>());
expectType<SetBomb<8, 8, RandomsBitsPair<5, 8, 8, 10, [2, 6]>>["grid"]>(value<GameSetting<3, 11, 5, [2, 6]>>());
expectType<{ problem: "level must be a whole number from 0 to 6, not 7" }>(value<GameSetting<7, 1, 1, [0, 0]>>());
expectError(value<GameSetting<"easy", 4, 1, [0, 0]>>());
