/** Why a cell is safe, or why none is known to be. The mirror's reasons have these types. */

export type TouchesNone<Clue extends string> = `the 0 at ${Clue} touches no mine`;
export type TouchesAll<
  Number extends string,
  Clue extends string,
  Mines extends string,
> = `the ${Number} at ${Clue} already touches the ${Number extends "1" ? "mine" : "mines"} at ${Mines}`;
export type Shares<
  Number extends string,
  Clue extends string,
  OtherNumber extends string,
  Other extends string,
> = `the ${OtherNumber} at ${Other} must put every mine that the ${Number} at ${Clue} still needs on the cells they share`;
export type FitsNumbers = "with a mine there, the numbers along that edge could not all be right";
export type FitsTotal<Total extends number> =
  `with a mine there, the numbers could not all be right and the mines add up to ${Total}`;
export type FirstReveal = "the first reveal never hits a mine";
export type OnlyGuess = "no cell is provably safe, so only a guess is left";
export type GaveUp = "the search gave up on a border this large, and a safe cell may still exist";
export type Over<Status extends string> = `the game is ${Status}`;

/** `"a1 b1 c1 "` as `"a1, b1 and c1"`. */
export type Enumerate<List extends string> = List extends `${infer One} ${infer Rest}`
  ? Rest extends ""
    ? One
    : `${One}${Rest extends `${string} ${string} ` ? "," : " and"} ${Enumerate<Rest>}`
  : never;
