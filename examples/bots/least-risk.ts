// The third rung: leave the logic to Solve, and where that ends, take the least risk.
import type { Autoplay, Bot, FirstCell, NewGame, Odds, Play, Show } from "typesweeper";

/** The cells whose risk is `Percent`. */
type WithRisk<Risks, Percent> = {
  [Cell in keyof Risks & string]: Risks[Cell] extends Percent ? Cell : never;
}[keyof Risks & string];

/** Counts up from 0, in the length of a tuple, until some cell has that risk. */
type Safest<Risks, Count extends 0[] = []> = Count["length"] extends Risks[keyof Risks] | 100
  ? WithRisk<Risks, Count["length"]>
  : Safest<Risks, [...Count, 0]>;

export interface LeastRisk extends Bot {
  solve: true;
  reveal: FirstCell<Safest<Odds<this["view"]>>>;
}

export type Played = Show<Autoplay<Play<NewGame<{ level: "beginner"; seed: 1 }>, "d4">, LeastRisk>>;
