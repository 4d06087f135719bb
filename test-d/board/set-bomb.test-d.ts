import { expectTypeOf } from "expect-type";
import type { GameSetting, RandomsBitsPair, SetBomb } from "typesweeper";

expectTypeOf<SetBomb<3, 2, "2,0" | "0,1">>().toEqualTypeOf<{
  mines: "c1" | "a2";
  grid: [["_", "_", "B"], ["B", "_", "_"]];
}>();
expectTypeOf<SetBomb<30, 16, "29,15" | "0,0">["mines"]>().toEqualTypeOf<"ad16" | "a1">();
expectTypeOf<SetBomb<1, 1, never>["grid"]>().toEqualTypeOf<[["_"]]>();

expectTypeOf<SetBomb<3, 2, "3,0">>().toEqualTypeOf<{ problem: "pairs must be 'x,y' with x below 3 and y below 2" }>();
expectTypeOf<SetBomb<3, 2, string>>().toEqualTypeOf<{ problem: "pairs must be 'x,y' with x below 3 and y below 2" }>();
expectTypeOf<SetBomb<3, 2, any>>().toEqualTypeOf<{ problem: "pairs must be literals, not any" }>();

// `Count` includes the first click.
expectTypeOf<GameSetting<1, 4, ["1"], [0, 1]>>().toEqualTypeOf<[["B", "B"], ["_", "B"]]>();
expectTypeOf<GameSetting<0, 1, ["1"], [0, 0]>>().toEqualTypeOf<[["_"]]>();
expectTypeOf<GameSetting<3, 11, 5, [2, 6]>>().toEqualTypeOf<
  SetBomb<8, 8, RandomsBitsPair<5, 8, 8, 10, [2, 6]>>["grid"]
>();

expectTypeOf<GameSetting<7, 1, 1, [0, 0]>>().toEqualTypeOf<{
  problem: "level must be a whole number from 0 to 6, not 7";
}>();
expectTypeOf<GameSetting<1, 0, 1, [0, 0]>>().toEqualTypeOf<{
  problem: "count must be a whole number from 1 to 4, not 0";
}>();
expectTypeOf<GameSetting<any, 1, 1, [0, 0]>>().toEqualTypeOf<{ problem: "level must be a literal, not any" }>();
expectTypeOf<GameSetting<1, 1, never, [0, 0]>>().toEqualTypeOf<{ problem: "seed must be a literal, not never" }>();
