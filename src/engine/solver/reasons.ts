/** What the solver says. The mirror's messages have these types. */
import type { CellName } from "../board/grid.js";

// Why a cell is safe

export type TouchesNone<ClueCell extends CellName> = `the 0 at ${ClueCell} touches no mine`;
export type TouchesAll<
  Number extends string,
  ClueCell extends CellName,
  Mines extends string,
> = `the ${Number} at ${ClueCell} already touches the ${Number extends "1" ? "mine" : "mines"} at ${Mines}`;
export type Shares<
  Number extends string,
  ClueCell extends CellName,
  OtherNumber extends string,
  Other extends CellName,
> = `the ${OtherNumber} at ${Other} must put every mine that the ${Number} at ${ClueCell} still needs on the cells they share`;
export type FitsNumbers = "with a mine there, the numbers along that edge could not all be right";
export type FitsTotal<Total extends number> =
  `with a mine there, the numbers could not all be right and the mines add up to ${Total}`;
export type FirstReveal = "the first reveal never hits a mine";

// Why the mines that a reason leans on are mines

export type HasNoOtherRoom<
  Mines extends string,
  Number extends string,
  ClueCell extends CellName,
> = `${Mines}: the ${Number} at ${ClueCell} has only ${Number} hidden ${Number extends "1" ? "neighbor" : "neighbors"}`;
export type CannotShare<
  Mines extends string,
  Number extends string,
  ClueCell extends CellName,
  Other extends CellName,
> = `${Mines}: the ${Number} at ${ClueCell} needs more than it can share with ${Other}`;
export type ProvedBy<Clues extends string> = `the numbers at ${Clues} prove the mines used`;

// Why no cell is known to be safe

export type OnlyGuess = "no cell is provably safe, so only a guess is left";
export type GaveUp = "the search gave up on a border this large, and a safe cell may still exist";
export type Over<Status extends string> = `the game is ${Status}`;
export type TooLargeToCount = "the border is too large to count its placements, so the odds are not known";

// Why a guess is the best

export type HasRisk<Cell extends CellName, RiskPercent extends number> = RiskPercent extends 50
  ? `${Cell} is a 50/50`
  : `${Cell} has a risk of ${RiskPercent}%`;
export type IsSafest<Danger extends string> = `${Danger}, and no cell is safer`;
export type TellsMore<
  Danger extends string,
  Least extends number,
> = `${Danger}, but should tell more than the safest cell, at ${Least}%`;
export type WhyGuess<
  Cell extends CellName,
  RiskPercent extends number,
  Least extends number,
> = RiskPercent extends Least ? IsSafest<HasRisk<Cell, RiskPercent>> : TellsMore<HasRisk<Cell, RiskPercent>, Least>;
export type CannotBeAvoided<Cell extends CellName> = `${Cell} is a 50/50 that cannot be avoided`;
export type HasTwin<Danger extends string> = `${Danger}, but if it is a mine, a 50/50 cannot be avoided`;
export type WinsOf<
  Danger extends string,
  Wins extends string,
  Of extends string,
> = `${Danger}, and wins ${Wins} of ${Of}`;

/** `"a1 b1 c1 "` as `"a1, b1 and c1"`. */
export type Enumerate<Listed extends string> = Listed extends `${infer One} ${infer Rest}`
  ? Rest extends ""
    ? One
    : `${One}${Rest extends `${string} ${string} ` ? "," : " and"} ${Enumerate<Rest>}`
  : never;

// Why no placement fits a position

export type NoRoomFor<
  Number extends string,
  Cell extends CellName,
> = `position shows ${Number} at ${Cell}, but that cell has fewer hidden neighbors`;
export type CannotAllBeRight<
  Number extends string,
  Cell extends CellName,
> = `position shows ${Number} at ${Cell}, but no placement of mines fits both that and the other numbers`;
export type TotalDoesNotFit<
  Total extends number,
  Why extends string,
> = `mines cannot be ${Total} in this position: ${Why}`;

// Verdicts

/** A verdict is on a move that could be made, or on one that was. */
export type Tense = "present" | "past";
type IsOrWas<When extends Tense> = When extends "past" ? "was" : "is";
type HasOrHad<When extends Tense> = When extends "past" ? "had" : "has";

export type IsProvablySafe<Cell extends CellName, When extends Tense> = `${Cell} ${IsOrWas<When>} provably safe`;
export type AreProvablySafe<When extends Tense> = `every cell to open ${IsOrWas<When>} provably safe`;
export type IsProvablyMine<Cell extends CellName, When extends Tense> = `${Cell} ${IsOrWas<When>} provably a mine`;
export type RunsRisk<
  Cell extends CellName,
  RiskPercent extends number,
  When extends Tense,
> = `${Cell} ${HasOrHad<When>} a risk of ${RiskPercent}%`;
export type RiskIsUnknown<
  Cell extends CellName,
  When extends Tense,
> = `the risk of ${Cell} ${IsOrWas<When>} too hard to count`;
export type WhileSafe<Cell extends CellName, When extends Tense> = `, while ${IsProvablySafe<Cell, When>}`;
export type NoneIsSafe<When extends Tense> = `; no cell ${IsOrWas<When>} safe`;
export type NoneIsSafer<When extends Tense> = `${NoneIsSafe<When>}, and none ${IsOrWas<When>} safer`;
export type IsBetterGuess<
  Cell extends CellName,
  RiskPercent extends number,
  When extends Tense,
> = `${NoneIsSafe<When>}, but ${Cell} ${IsOrWas<When>} a better guess, at ${RiskPercent}%`;
export type IsOpenAlready<Cell extends CellName> = `${Cell} is open already: name a hidden cell`;
export type NameHiddenCell<Last extends CellName> = `name a hidden cell, from a1 to ${Last}`;
export type FlagIsWrong<Cell extends CellName> = `the flag on ${Cell} is provably wrong`;
