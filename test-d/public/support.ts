// The files in this folder test the built package, as a user would: `npm run tsd`. tsd's `expectType` is exact only
// when tsd runs it, so no plain compiler does.
import type { NewGame, Play } from "typesweeper";

/** A value of any type, for tsd's assertions. */
export declare function value<Type>(): Type;

/** A game on fixed mines. */
export type On<Layout extends string[], Moves extends string = ""> = Play<NewGame<{ layout: Layout }>, Moves>;

export type Corners = ["*..", "...", "..*"];

/** A seeded game: its setup, its first click, and moves that win it. */
export type Beginner = { level: "beginner"; seed: 42 };
export type Opened = Play<NewGame<Beginner>, "e5">;
export type Winning = "e5 !a2 +b1 !b6 +a5 +a6 +a7 !c8 +c7 +d7 +b8 !e9 +d8 !f8 +e8 !g9 !h9 +h8";

/** `true` if a message has these words in it, or else the message, for tsd to print. */
export type Says<Message, Words extends string> = [Message] extends [never]
  ? never
  : [Message] extends [`${string}${Words}${string}`]
    ? 0 extends 1 & Message
      ? "any"
      : true
    : Message;
