/** Lists of weights, worked on entry by entry. */
import type { Add, Multiply, Weight, Zero } from "../../core/weight.js";

/** Weights, each with a space after it. The weights 3 and 12 are `"|3 |21 "`. */
export type WeightList = string;

/** `"|1 |2 "` and `"|3 "` give `"|4 |2 "`. */
// biome-ignore format: a flat ladder
export type AddEach<One extends WeightList, Other extends WeightList, Done extends WeightList = ""> =
  One extends `${infer First} ${infer Later}`
    ? Other extends `${infer OtherFirst} ${infer OtherLater}` ? AddEach<Later, OtherLater, `${Done}${Add<First, OtherFirst>} `>
    : `${Done}${One}`
  : `${Done}${Other}`;

/** `"|1 |2 "` and `"|3"` give `"|3 |6 "`. */
export type MultiplyEach<
  Listed extends WeightList,
  Factor extends Weight,
  Done extends WeightList = "",
> = Listed extends `${infer First} ${infer Later}`
  ? MultiplyEach<Later, Factor, `${Done}${Multiply<First, Factor>} `>
  : Done;

/** `"|1 |2 "` and `"|3 |2 |9 "` give 1 × 3 + 2 × 2, which is `"|7"`. */
export type SumProducts<
  One extends WeightList,
  Other extends WeightList,
  Sum extends Weight = Zero,
> = One extends `${infer First} ${infer Later}`
  ? Other extends `${infer OtherFirst} ${infer OtherLater}`
    ? SumProducts<Later, OtherLater, Add<Sum, Multiply<First, OtherFirst>>>
    : Sum
  : Sum;
