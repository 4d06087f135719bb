import type { Expect, Same } from "../check.js";
import type { Lists, Sweep } from "../sweep.js";
import type { Answer, Bot } from "./arena.js";
import type { Answers, Calls } from "./calls.js";
import type { Apply, Guessing, MapList, OneNumber, Operation, Wins } from "./exercise.js";
import type { Cells, Neighbors } from "./seeing.js";

interface Twice extends Operation { output: [this["input"], this["input"]] }
interface IsMine extends Operation { output: this["input"] extends "B" ? true : false }
interface Before<Last> extends Operation { output: [this["input"], Last] }

interface Idle extends Bot { flag: never; reveal: never }
interface FlagsByOnes extends Bot { flag: Neighbors<this["view"], Cells<this["view"], "1">, "#"> }
interface OpensByOnes extends Bot { reveal: Neighbors<this["view"], Cells<this["view"], "1">, "#"> }
interface Opens<Cell> extends Bot { reveal: Cell }

// A picture has a space between its rows. On these boards, d4 opens every safe cell, all but a1, and all but a1 and a2.
type Open = "a1" | "b1" | "c1";
type Corner = "b1" | "a2" | "b2";
type Pocket = "b1" | "b2" | "a3";
type Pictures = ["#4# #4#", "F3# 2##", "F4F F4# ###", "FFF F5F ###", "##1 #F1", "#2# 1F2", "### #8# ###"];

export type Checks = [
  // Apply
  Expect<Same<Apply<Twice, "a1">, ["a1", "a1"]>>,
  Expect<Same<Apply<IsMine, "B">, true>>,
  Expect<Same<Apply<Before<0>, "a1" | "b1">, ["a1" | "b1", 0]>>, // a set goes in whole
  Expect<Same<Sweep<Calls, "Apply", [[Twice, IsMine, Before<"F">], ["B", 3, [1, 2]]]>, "all agree">>,

  // MapList
  Expect<Same<MapList<IsMine, ["B", "_", "B"]>, [true, false, true]>>,
  Expect<Same<MapList<Twice, []>, []>>,
  Expect<Same<Sweep<Calls, "MapList", [[Twice, IsMine, Before<"F">], [...Lists<["B", 3], 2>, [0, 1, 2, "B", 4]]]>, "all agree">>,

  // OneNumber
  Expect<Same<Answer<OneNumber, "1# 11">, { flag: "b1"; reveal: never }>>,
  Expect<Same<Answer<OneNumber, "F1#">, { flag: never; reveal: "c1" }>>, // the 1 has its mine
  Expect<Same<Answer<OneNumber, "F2#">, { flag: "c1"; reveal: never }>>, // a flag counts among the cells that can be mines
  Expect<Same<Answer<OneNumber, "#1#">, { flag: never; reveal: never }>>,
  Expect<Same<Sweep<Answers, "OneNumber", [Pictures]>, "all agree">>, // the bot's answer to that picture

  // Guessing
  Expect<Same<Answer<Guessing<Idle>, "F1 ##">, { flag: never; reveal: "a2" }>>, // a flagged cell is not hidden
  Expect<Same<Answer<Guessing<OpensByOnes>, "#2#1#">, { flag: never; reveal: "c1" | "e1" }>>,
  Expect<Same<Answer<Guessing<FlagsByOnes>, "#2#1">, { flag: "c1"; reveal: never }>>, // while there is a cell to flag, it does not guess
  Expect<Same<Sweep<Answers, "Guessing", [[Idle, FlagsByOnes, OpensByOnes], ["2F #2", "22# #1#", "FF2 2## ###", "F2F"]]>, "all agree">>, // the bot's answer to that picture

  // Wins
  Expect<Same<Wins<Idle, [Open, Corner]>, 1>>, // a bot that is stuck has not won
  Expect<Same<Wins<Opens<"a1">, [Corner, Open, Pocket, Corner]>, 3>>,
  Expect<Same<Wins<Idle, []>, 0>>,
  Expect<Same<Sweep<Calls, "Wins", [[Idle, Opens<"a1">, Opens<"a1" | "a2">], Lists<[Open, Corner, Pocket], 2>]>, "all agree">>,
];
