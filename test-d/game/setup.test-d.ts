import { expectTypeOf } from "expect-type";
import type { Layout, MinesLeft, NewGame, Problem, Rows, Status } from "typesweeper";
import type { Corners } from "../support.js";

expectTypeOf<Rows<NewGame<{ level: "expert" }>>["length"]>().toEqualTypeOf<16>();
expectTypeOf<Status<NewGame<{ level: "easy"; seed: undefined }>>>().toEqualTypeOf<"ready">();

// A position starts the game as it stands.
type Resume<Shown extends string[]> = NewGame<{ layout: ["*..."]; position: Shown }>;
expectTypeOf<Rows<Resume<["F 1 # #"]>>>().toEqualTypeOf<["F1##"]>();
expectTypeOf<[Status<Resume<["F###"]>>, Status<Resume<["#1.0"]>>, Status<Resume<["X1W#"]>>]>().toEqualTypeOf<
  ["ready", "won", "lost"]
>();

// With `mines` in place of a layout, nobody knows where they are.
type Pasted = NewGame<{ position: ["F##", "121"]; mines: 2 }>;
expectTypeOf<[Rows<Pasted>, Status<Pasted>, MinesLeft<Pasted>, Layout<Pasted>]>().toEqualTypeOf<
  [["F##", "121"], "playing", 1, undefined]
>();
expectTypeOf<Status<NewGame<{ position: ["#1"]; mines: 1 }>>>().toEqualTypeOf<"won">();

// A setup that is not a literal gets a message, and never a silent `any` or `never`.
expectTypeOf<Problem<NewGame<any>>>().toEqualTypeOf<"setup must be a literal, not any">();
expectTypeOf<Problem<NewGame<never>>>().toEqualTypeOf<"setup must be a literal, not never">();
expectTypeOf<
  Problem<NewGame<{ level: "easy" } | { level: "hard" }>>
>().toEqualTypeOf<"setup must be a literal, not a union">();
expectTypeOf<Problem<NewGame<{ level: any }>>>().toEqualTypeOf<"level must be a literal, not any">();
expectTypeOf<Problem<NewGame<{ level: never }>>>().toEqualTypeOf<"level must be a literal, not never">();
expectTypeOf<Problem<NewGame<{ level: "easy" | "hard" }>>>().toEqualTypeOf<"level must be a literal, not a union">();
expectTypeOf<
  Problem<NewGame<{ width: 3; height: number; mines: 1 }>>
>().toEqualTypeOf<"height must be a literal, not number">();
expectTypeOf<
  Problem<NewGame<{ width: 3; height: 3; mines: never }>>
>().toEqualTypeOf<"mines must be a literal, not never">();
expectTypeOf<
  Problem<NewGame<{ level: "easy"; seed: `day ${number}` }>>
>().toEqualTypeOf<"seed must be a literal, not string">();
expectTypeOf<Problem<NewGame<{ level: "easy"; seed: any }>>>().toEqualTypeOf<"seed must be a literal, not any">();
expectTypeOf<
  Problem<NewGame<{ level: "easy"; noGuess: boolean }>>
>().toEqualTypeOf<"noGuess must be a literal, not a union">();
expectTypeOf<Problem<NewGame<{ layout: string }>>>().toEqualTypeOf<"layout must be a literal, not string">();
expectTypeOf<
  Problem<NewGame<{ layout: Corners; position: any }>>
>().toEqualTypeOf<"position must be a literal, not any">();

// An optional key is a union with `undefined`, where the compiler keeps that apart.
expectTypeOf<Problem<NewGame<{ level?: "easy" }>>>().toEqualTypeOf<
  undefined extends string ? undefined : "level must be a literal, not a union"
>();
