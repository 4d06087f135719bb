import type { Expect, Same } from "../check.js";
import type { Everywhere } from "../named.js";
import type { Lists, Sets, Sweep } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { FieldOf, FlaggedBy, Game, Move, Replay, WithFlag, WithOpen } from "./exercise.js";

/** One member of a record. For `safe`, which is long, the cells that it lacks. */
type Read<Field, Key> = Key extends keyof Field ? Field[Key] : Field;
type NotSafe<Field> = Field extends { safe: infer Safe } ? Exclude<Everywhere, Safe> : Field;

type Start = Game<never, never, "">;
type Wall = "c1" | "c2" | "c3" | "b3" | "a3";
type Games = [Start, Game<"d4", "e5" | "h8", "****">];

export type Checks = [
  // FieldOf
  Expect<Same<Read<FieldOf<"a1" | "b1">, "mines">, "a1" | "b1">>,
  Expect<Same<NotSafe<FieldOf<"a1" | "b1">>, "a1" | "b1">>, // every other cell of Everywhere is safe
  Expect<Same<Read<FieldOf<"a1" | "b1">, "numbers">, "a2" | "b2" | "c1" | "c2">>,
  Expect<Same<Sweep<Calls, "FieldOf", [["h8", "d4" | "e5", "h1" | "a8"]]>, "all agree">>,

  // FlaggedBy
  Expect<Same<FlaggedBy<Move<"flag", "b2">>, "b2">>,
  Expect<Same<FlaggedBy<Move<"flag", "b2"> | Move<"reveal", "a1"> | Move<"flag", "c3">>, "b2" | "c3">>,
  Expect<Same<FlaggedBy<Move<"reveal", "a1">>, never>>,
  Expect<Same<Sweep<Calls, "FlaggedBy", [Sets<[Move<"flag", "e5">, Move<"reveal", "f6">, Move<"flag", "g7">]>]>, "all agree">>,

  // WithOpen
  Expect<Same<WithOpen<Start, "a1" | "b1">, Game<"a1" | "b1", never, "*">>>,
  Expect<Same<WithOpen<Game<"a1", "b1", "**">, "b1" | "c1">, Game<"a1" | "c1", "b1", "***">>>, // a flag keeps a cell shut
  Expect<Same<Sweep<Calls, "WithOpen", [Games, Sets<["d4", "e5", "f6"]>]>, "all agree">>,

  // WithFlag
  Expect<Same<WithFlag<Start, "b1">, Game<never, "b1", "*">>>,
  Expect<Same<WithFlag<Game<"a1", "b1" | "c1", "*">, "b1">, Game<"a1", "c1", "**">>>,
  Expect<Same<WithFlag<Game<"a1", "c1", "*">, "a1">, Game<"a1", "c1", "**">>>, // it still counts as a move
  Expect<Same<Sweep<Calls, "WithFlag", [Games, ["d4", "e5", "f6"]]>, "all agree">>,

  // Replay
  Expect<Same<Replay<Wall, Start, []>, Start>>,
  Expect<Same<Replay<Wall, Start, [Move<"reveal", "a1">]>, Game<"a1" | "a2" | "b1" | "b2", never, "*">>>,
  Expect<Same<Replay<Wall, Start, [Move<"flag", "c1">, Move<"reveal", "b2">]>, Game<"b2", "c1", "**">>>,
  Expect<Same<Sweep<Calls, "Replay", [[Wall], [Start], Lists<[Move<"flag", "b1">, Move<"reveal", "a1">, Move<"reveal", "d2">], 2>]>, "all agree">>,
  Expect<Same<Sweep<Calls, "Replay", [["g7" | "g8" | "h7", "f6" | "f8" | "h6"], Games, [[Move<"reveal", "h8">], [Move<"flag", "h8">, Move<"flag", "g7">, Move<"flag", "a1">, Move<"reveal", "h8">]]]>, "all agree">>,
];
