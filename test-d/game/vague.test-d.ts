// Input that is not a literal gets a message, and never a silent `any` or `never`.
import { expectTypeOf } from "expect-type";
import { expectType } from "tsd";
import type { Flag, Game, Layout, MinesLeft, NewGame, Play, Problem, Reveal, Rows, Status } from "typesweeper";
import { type Corners, type On, value } from "../support.js";

expectType<"setup must be a literal, not any">(value<Problem<NewGame<any>>>());
expectType<"setup must be a literal, not never">(value<Problem<NewGame<never>>>());
expectType<"setup must be a literal, not a union">(value<Problem<NewGame<{ level: "easy" } | { level: "hard" }>>>());
expectType<"level must be a literal, not any">(value<Problem<NewGame<{ level: any }>>>());
expectType<"level must be a literal, not never">(value<Problem<NewGame<{ level: never }>>>());
expectType<"level must be a literal, not a union">(value<Problem<NewGame<{ level?: "easy" }>>>());
expectType<"height must be a literal, not number">(value<Problem<NewGame<{ width: 3; height: number; mines: 1 }>>>());
expectType<"mines must be a literal, not never">(value<Problem<NewGame<{ width: 3; height: 3; mines: never }>>>());
expectType<"seed must be a literal, not string">(value<Problem<NewGame<{ level: "easy"; seed: `day ${number}` }>>>());
expectType<"seed must be a literal, not any">(value<Problem<NewGame<{ level: "easy"; seed: any }>>>());
expectType<"noGuess must be a literal, not a union">(value<Problem<NewGame<{ level: "easy"; noGuess: boolean }>>>());
expectType<"layout must be a literal, not string">(value<Problem<NewGame<{ layout: string }>>>());
expectType<"position must be a literal, not any">(value<Problem<NewGame<{ layout: Corners; position: any }>>>());
expectType<"theme must be a literal, not a union">(
  value<Problem<NewGame<{ level: "easy"; theme: "ascii" | "emoji" }>>>(),
);
expectType<"theme symbol F must be a literal, not string">(
  value<Problem<NewGame<{ level: "easy"; theme: { F: string } }>>>(),
);

expectType<"moves must be a literal, not any">(value<Problem<On<Corners, any>>>());
expectType<"moves must be a literal, not never">(value<Problem<On<Corners, never>>>());
expectType<"moves must be a literal, not string">(value<Problem<On<Corners, string>>>());
expectType<"moves must be a literal, not a union">(value<Problem<On<Corners, "a1" | "b1">>>());
expectType<"moves must be a literal, not an array">(value<Problem<On<Corners, "a1"[]>>>());
expectType<"each item of moves must be a literal, not any">(value<Problem<On<Corners, ["b1", any]>>>());
expectType<"each item of moves must be a literal, not never">(value<Problem<On<Corners, ["b1", never]>>>());

expectType<"the cell must be a literal, not any">(value<Problem<Reveal<On<Corners>, any>>>());
expectType<"the cell must be a literal, not never">(value<Problem<Reveal<On<Corners>, never>>>());
expectType<"the cell must be a literal, not a union">(value<Problem<Flag<On<Corners>, "a1" | "b1">>>());
expectType<"y of the cell must be a literal, not number">(value<Problem<Flag<On<Corners>, [0, number]>>>());

expectType<"the game must be a literal, not any">(value<Problem<Play<any, "a1">>>());
expectType<"the game must be a literal, not never">(value<Problem<Reveal<never, "a1">>>());
expectType<"the game must come from NewGame, Play or a move">(value<Problem<Game>>());
expectTypeOf<Status<any> | Status<never> | Status<On<Corners> | On<Corners, "b1">>>().toEqualTypeOf<"invalid">();
expectTypeOf<[Rows<any>, MinesLeft<never>, Layout<Game>]>().toEqualTypeOf<[[], 0, undefined]>();
