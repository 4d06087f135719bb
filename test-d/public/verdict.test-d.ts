// What it would be to reveal a cell, by what the player sees.
import { expectError, expectType } from "tsd";
import type { NewGame, Verdict } from "typesweeper";
import { type Beginner, type On, type Opened, type Says, value } from "./support.js";

type Judged<Given extends { kind: unknown; risk: unknown }> = [Given["kind"], Given["risk"]];
expectType<["safe", 0]>(value<Judged<Verdict<Opened, "a1">>>());
expectType<["safe", 0]>(value<Judged<Verdict<NewGame<Beginner>, "e5">>>());
expectType<["forced", 50]>(value<Judged<Verdict<On<["*.."], "b1">, "c1">>>());
expectType<["blunder", 100]>(value<Judged<Verdict<Opened, "a2">>>());
expectType<["unknown", undefined]>(value<Judged<Verdict<Opened, "z9">>>());

// The only mine is beside b1, so d1 is safe, and the reason says so.
type Needless = Verdict<On<["*..."], "b1">, "c1">;
expectType<["needless", 50]>(value<Judged<Needless>>());
expectType<true>(value<Says<Needless["reason"], "d1">>());
expectError(value<Verdict<Beginner, "a1">>());
