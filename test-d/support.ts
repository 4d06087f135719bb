import type { NewGame, Play } from "typesweeper";

/** A value of any type, for tsd's `expectType`. */
export declare function value<Type>(): Type;

/** A game on fixed mines. */
export type On<Layout extends string[], Moves extends string | readonly string[] = ""> = Play<
  NewGame<{ layout: Layout }>,
  Moves
>;

export type Corners = ["*..", "...", "..*"];
