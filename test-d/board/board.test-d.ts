import { expectTypeOf } from "expect-type";
import { expectType } from "tsd";
import type {
  CountNeighbors,
  GameSetting,
  Layout,
  NewGame,
  Play,
  Problem,
  RandomsBitsPair,
  Rows,
  SetBomb,
  Status,
} from "typesweeper";
import { value } from "../support.js";

expectType<[["_", "_", "B"], ["B", "_", "_"]]>(value<SetBomb<3, 2, "2,0" | "0,1">["grid"]>());
expectTypeOf<SetBomb<30, 16, "29,15" | "0,0">["mines"]>().toEqualTypeOf<"ad16" | "a1">();
expectType<[["_"]]>(value<SetBomb<1, 1, never>["grid"]>());
expectType<"pairs must be 'x,y' with x below 3 and y below 2">(value<SetBomb<3, 2, "3,0">["problem"]>());
expectType<"pairs must be 'x,y' with x below 3 and y below 2">(value<SetBomb<3, 2, string>["problem"]>());
expectType<"pairs must be literals, not any">(value<SetBomb<3, 2, any>["problem"]>());

// A game's mines are those of the two public types.
type Drawn = SetBomb<9, 9, RandomsBitsPair<7, 9, 9, 10, [4, 4], "opening">>["grid"];
expectTypeOf<Layout<NewGame<{ layout: Drawn }>>>().toEqualTypeOf<
  Layout<Play<NewGame<{ level: "beginner"; seed: 7 }>, "e5">>
>();

expectType<[["B", "B"], ["_", "B"]]>(value<GameSetting<1, 4, ["1"], [0, 1]>>());
expectType<[["_"]]>(value<GameSetting<0, 1, ["1"], [0, 0]>>());
expectTypeOf<GameSetting<3, 11, 5, [2, 6]>>().toEqualTypeOf<
  SetBomb<8, 8, RandomsBitsPair<5, 8, 8, 10, [2, 6]>>["grid"]
>();
expectType<"level must be a whole number from 0 to 6, not 7">(value<GameSetting<7, 1, 1, [0, 0]>["problem"]>());
expectType<"count must be a whole number from 1 to 4, not 0">(value<GameSetting<1, 0, 1, [0, 0]>["problem"]>());
expectType<"level must be a literal, not any">(value<GameSetting<any, 1, 1, [0, 0]>["problem"]>());
expectType<"seed must be a literal, not never">(value<GameSetting<1, 1, never, [0, 0]>["problem"]>());

expectType<["***", "*8*", "***"]>(value<CountNeighbors<["***", "* *", "***"]>>());
expectType<["1*1", "111"]>(value<CountNeighbors<"⬜💣⬜\n⬜⬜⬜">>());
expectType<["1*"]>(value<CountNeighbors<readonly [readonly [0, "m"]]>>());
expectType<[]>(value<CountNeighbors<[]>>());
expectType<"layout must be a literal, not any">(value<CountNeighbors<any>["problem"]>());
expectType<"layout must be a literal, not never">(value<CountNeighbors<never>["problem"]>());
expectType<"layout must be a literal, not an array">(value<CountNeighbors<string[]>["problem"]>());
expectType<"layout row 2 must be a literal, not a union">(value<CountNeighbors<["*", "*" | "."]>["problem"]>());
expectType<"each cell of layout row 1 must be a literal, not string">(value<CountNeighbors<[[string]]>["problem"]>());

type Resume<Position extends string[]> = NewGame<{ layout: ["*..."]; position: Position }>;
expectType<["F1##"]>(value<Rows<Resume<["F 1 # #"]>>>());
expectType<"won">(value<Status<Resume<["#1.0"]>>>());
expectType<"lost">(value<Status<Resume<["X1W#"]>>>());
expectType<"position shows 1 at a1, but the layout puts a mine there">(value<Problem<Resume<["1###"]>>>());
expectType<"position row 1 is 5 wide, but the board is 4 wide">(value<Problem<Resume<["#####"]>>>());
