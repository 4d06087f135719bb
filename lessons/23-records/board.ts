// Hover `Board`. Your types fill it in.
import type { Drawing, Newest, Plot } from "../draw.js";
import type { FirstOpen, Mines, WithNumbers } from "../named.js";
import type { Game, Move, Replay, WithOpen } from "./exercise.js";

export type Board = Drawing<Grid, 8, 8, { says: ["moves:", Read<"moveCount">]; goal: "a game of 4 moves, replayed" }>;

type Grid = Plot<[[Read<"flags">, "F"], WithNumbers<Read<"open">>], "#">;
type Read<Key> = Key extends keyof State ? State[Key] : never;

type State = Newest<[Replay<Mines, Start, Moves>, WithOpen<Start, FirstOpen>, Start]>;
type Start = Game<never, never, "">;
type Moves = [Move<"reveal", "a1">, Move<"flag", "a4">, Move<"flag", "f1">, Move<"reveal", "a5">];
