// Holds the types against a twin: the mirror, or one that is wrong on purpose.
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import * as mirror from "../../src/mirror/index.js";
import { evaluate, gameType, literal, VERSIONS } from "./evaluate.js";

/** Each question, as a type on `G` and as a function of the twin. */
const QUESTIONS = {
  rows: ["T.Rows<G>", (twin, game) => twin.rows(game)],
  status: ["T.Status<G>", (twin, game) => twin.status(game)],
  minesLeft: ["T.MinesLeft<G>", (twin, game) => twin.minesLeft(game)],
  problem: ["T.Problem<G>", (twin, game) => twin.problem(game)],
  layout: ["T.Layout<G>", (twin, game) => twin.layout(game)],
  threeBV: ["T.ThreeBV<G>", (twin, game) => twin.threeBV(game)],
  hint: ["T.Hint<G>", (twin, game) => twin.hint(game)],
  odds: ["T.Odds<G>", (twin, game) => twin.odds(game)],
  guess: ["T.Guess<G>", (twin, game) => twin.guess(game)],
  bestMove: ["T.BestMove<G>", (twin, game) => twin.bestMove(game)],
  championed: [
    "T.Autoplay<G, T.Champion> extends infer End extends T.Game ? [T.Rows<End>, T.Status<End>, T.Problem<End>] : never",
    (twin, game) => [twin.rows, twin.status, twin.problem].map((ask) => ask(twin.champion(game))),
  ],
  verdicts: [
    '[T.Verdict<G, "a1">, T.Verdict<G, "C2">, T.Verdict<G, [4, 3]>]',
    (twin, game) => ["a1", "C2", [4, 3]].map((cell) => twin.verdict(game, cell)),
  ],
  autoplayed: [
    "[T.Rows<T.Autoplay<G>>, T.Status<T.Autoplay<G>>, T.Problem<T.Autoplay<G>>]",
    (twin, game) => [twin.rows, twin.status, twin.problem].map((ask) => ask(twin.autoplay(game))),
  ],
  solved: [
    "[T.Rows<T.Solve<G>>, T.Status<T.Solve<G>>, T.Problem<T.Solve<G>>]",
    (twin, game) => [twin.rows, twin.status, twin.problem].map((ask) => ask(twin.solve(game))),
  ],
};

export const BASICS = ["rows", "status", "minesLeft", "problem", "layout"];

/** Throws at the first game on which they differ, with a file to paste into an editor. Gives the answers otherwise. */
export async function compare(version, games, questions = BASICS, twin = mirror) {
  const asked = questions.map((name) => QUESTIONS[name][0]).join(", ");
  const answers = await evaluate(
    version,
    games.map((game) => `${gameType(game)} extends infer G extends T.Game ? [${asked}] : never`),
  );

  return games.map(({ setup, moves = "" }, i) => {
    const game = twin.play(twin.newGame(setup), moves);
    for (const [q, name] of questions.entries()) {
      const [typed, mirrored] = [answers[i][q], QUESTIONS[name][1](twin, game)];
      if (isDeepStrictEqual(typed, mirrored)) continue;
      throw new Error(
        [
          'import type { Minesweeper } from "typesweeper";',
          `export type Game = Minesweeper<${literal(setup)}, ${literal(moves)}>;`,
          `// ${name} on TypeScript ${version}: ${JSON.stringify(typed)}`,
          `// ${name} in the mirror: ${JSON.stringify(mirrored)}`,
        ].join("\n"),
      );
    }
    return Object.fromEntries(questions.map((name, q) => [name, answers[i][q]]));
  });
}

/** Set SEED to try other games, and MORE to multiply their number. */
export const SEED = Number(process.env.SEED ?? 1);
const MORE = Number(process.env.MORE ?? 1);

/**
 * Compares `count` generated games in one program, and other games on each compiler. After a difference, it shrinks
 * that game and throws.
 */
export async function crossCheck(version, arbitrary, count, questions = BASICS, twin = mirror) {
  const options = { seed: SEED * VERSIONS.length + VERSIONS.indexOf(version), numRuns: count * MORE };
  try {
    return await compare(version, fc.sample(arbitrary, options), questions, twin);
  } catch (first) {
    const one = fc.asyncProperty(arbitrary, async (game) => void (await compare(version, [game], questions, twin)));
    throw (await fc.check(one, options)).errorInstance ?? first;
  }
}
