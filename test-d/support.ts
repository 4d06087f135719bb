import type { NewGame, Play } from "typesweeper";

/** A game on fixed mines. */
export type On<Layout extends string[], Moves extends string | readonly string[] = ""> = Play<
  NewGame<{ layout: Layout }>,
  Moves
>;

export type Corners = ["*..", "...", "..*"];
