import { expectTypeOf } from "expect-type";
import type { AllowedSums, Search, Sums } from "../../../src/engine/solver/search/search.js";
import type { Chain, PartsOf, PuzzleOf, See } from "../support.js";

// The border holds one mine or two. With five in all it must hold two, since the interior takes only three.
expectTypeOf<Sums<PartsOf<Chain<5>>>>().toEqualTypeOf<"*" | "**">();
expectTypeOf<AllowedSums<PartsOf<Chain<5>>, PuzzleOf<Chain<5>>>>().toEqualTypeOf<"**">();
expectTypeOf<Search<PuzzleOf<Chain<5>>>["safe"]>().toEqualTypeOf<"c1">();

// With one mine, it is c1, and the interior is safe too. With three, anything goes.
expectTypeOf<Search<PuzzleOf<Chain<1>>>["safe"]>().toEqualTypeOf<"a1" | "e1" | "f1" | "g1" | "h1">();
expectTypeOf<Search<PuzzleOf<Chain<1>>>["by"]>().toEqualTypeOf<"total">();
expectTypeOf<Search<PuzzleOf<Chain<3>>>["safe"]>().toBeNever();

// Here no pair proves a cell, but the numbers together do.
type Ring = Search<PuzzleOf<See<["0001###", "0001##2", "00124#2", "001####", "2233###", "##2####"], 9>>>;
expectTypeOf<[Ring["safe"], Ring["by"]]>().toEqualTypeOf<["g4", "numbers"]>();
