// Hover `Board`. Your types fill it in.
import type { Drawing, Newest, Plot } from "../draw.js";
import type { FirstOpen, Mines, WithNumbers } from "../named.js";
import type { NumbersOf } from "./counting.js";
import type { CluesAt, Deduce, Knowledge, MinesBy } from "./exercise.js";

export type Board = Drawing<Grid, 8, 8, { goal: "it plays by itself" }>;

type Grid = Plot<[[Read<"mines">, "F"], WithNumbers<Read<"open">>], "#">;
type Read<Key> = Key extends keyof Known ? Known[Key] : never;

type Known = Newest<[Deduce<Numbers, Start>, { open: FirstOpen; mines: MinesBy<CluesAt<Numbers, Start, FirstOpen>> }]>;
type Numbers = NumbersOf<Mines>;
type Start = Knowledge<FirstOpen, never>;
