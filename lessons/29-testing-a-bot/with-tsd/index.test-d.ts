import { expectError, expectNever, expectNotType, expectType } from "tsd";
import { answer, counterexample, type Forgetful, type MyBot, type OneNumber, wins } from "./index.js";

declare const bot: MyBot;
declare const logic: OneNumber;
declare const forgetful: Forgetful;

// Examples: one position for each rule.
expectType<"b1">(answer(bot, "1# 11").flag);
expectType<"c1">(answer(bot, "F1#").reveal);
expectNever(answer(bot, "F1#").flag);

// A property, and the proof that its test can fail.
expectType<"none">(counterexample(logic));
expectNotType<"none">(counterexample(forgetful));

// A refusal: the name of a cell is no bot.
expectError(wins("a1"));

// The win rate. Write yours in place of the "TODO".
expectType<"TODO">(wins(bot));
