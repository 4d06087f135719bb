// For the last two sweeps in checks.ts: a call of your function beside a call of the solution's.
import type { Call } from "../sweep.js";
import type { play } from "./calls.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Plays extends Call {
  Play: [YourPlay<this["given"][0]>, RightPlay<this["given"][0]>];
  Game: [YourMove<this["given"][0], this["given"][1]>, RightMove<this["given"][0], this["given"][1]>];
}

/** What a call gives: its result, or the open cells of that if it is a game. A refused call gives what it wanted. */
type Outcome<Callee, Argument> = Callee extends (cell: infer Wanted) => infer Result
  ? [Argument] extends [Wanted]
    ? Result extends { open: infer Open }
      ? Open
      : Result
    : { refused: Wanted }
  : Callee;

type YourPlay<Text extends string> = Outcome<typeof play<Text>, Text>;
type RightPlay<Text extends string> = Outcome<typeof Right.play<Text>, Text>;

type YourMove<Open, Text extends string> = Outcome<
  [Open] extends [never]
    ? typeof fresh.play<Text>
    : "h1" extends Open
      ? typeof begun.play<Text>
      : typeof played.play<Text>,
  Text
>;
type RightMove<Open, Text extends string> = Outcome<(cell: Right.Legal<Text, Open>) => Right.Game<Open | Text>, Text>;

// `typeof game.play<Text>` needs a value, so each set of open cells has one. The last is reached by playing.
declare const fresh: Written<Yours.Game<never>>;
declare const begun: Written<Yours.Game<"d4" | "d5" | "h1">>;
declare const single: Written<Yours.Game<"d4">>;
declare const played: Written<ReturnType<typeof single.play<"g7">>>;

/** Until your signature is written, a game takes any argument. */
type Written<Game> = Game extends { play: unknown } ? Game : { play: <_Text>(cell: unknown) => "TODO" };

/* eslint @typescript-eslint/no-unused-vars: off */
