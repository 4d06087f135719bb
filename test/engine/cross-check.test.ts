// The real compilers and the mirror must agree on every generated game.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as mirror from "../../src/mirror/index.js";
import {
  badGames,
  games,
  gridGames,
  hardGridPositions,
  hardPositions,
  noGuessGames,
  noGuessGridGames,
  resumedGames,
  sweptGames,
} from "../support/arbitraries.js";
import { BASICS, crossCheck } from "../support/cross-check.js";
import { inspect, VERSIONS } from "../support/evaluate.js";

const seen = (answers, pick) => [...new Set(answers.map(pick))];

const everyEnding = (answers) =>
  expect(seen(answers, ({ status }) => status)).toEqual(expect.arrayContaining(["playing", "won", "lost"]));

/** Each kind of game: how many a slow compiler plays, what is asked, and what a large sample must have met. */
const KINDS = [
  {
    name: "sound and careless games",
    arbitrary: games,
    count: 15,
    questions: [...BASICS, "threeBV"],
    covers: everyEnding,
  },
  {
    name: "half-played positions",
    arbitrary: resumedGames,
    count: 5,
    covers: (answers) => expect(seen(answers, ({ status }) => status)).toContain("playing"),
  },
  {
    name: "bad input, word for word",
    arbitrary: badGames,
    count: 40,
    covers: (answers) => expect(seen(answers, ({ problem }) => problem).length).toBeGreaterThan(100),
  },
  {
    name: "no-guess boards",
    arbitrary: noGuessGames,
    count: 4,
    questions: [...BASICS, "hint", "solved"],
    covers: (answers) => expect(seen(answers, ({ solved }) => solved[1])).toContain("won"),
  },
  {
    name: "hints and solving",
    arbitrary: hardPositions,
    count: 10,
    questions: ["hint", "solved"],
    covers: (answers) => expect(seen(answers, ({ hint }) => hint.cell === undefined)).toHaveLength(2),
  },
  {
    name: "games on every grid",
    arbitrary: gridGames,
    count: 15,
    questions: [...BASICS, "threeBV"],
    covers: everyEnding,
  },
  {
    name: "sweeps, with wrong flags too",
    arbitrary: sweptGames,
    count: 10,
    covers: everyEnding,
  },
  {
    name: "no-guess boards on every grid",
    arbitrary: noGuessGridGames,
    count: 3,
    questions: [...BASICS, "solved"],
    covers: (answers) => expect(seen(answers, ({ solved }) => solved[1])).toContain("won"),
  },
  {
    name: "hints, odds and guesses on every grid",
    arbitrary: hardGridPositions,
    count: 4,
    questions: ["hint", "odds", "guess", "autoplayed"],
    covers: (answers) =>
      expect(seen(answers, ({ autoplayed }) => autoplayed[1])).toEqual(expect.arrayContaining(["lost", "won"])),
  },
];

describe.each(VERSIONS)("TypeScript %s agrees with the mirror", (version) => {
  const scale = { "7.0": 2, "7.1": 8 }[version] ?? 1;

  test.each(KINDS)("on $name", async ({ arbitrary, count, questions, covers }) => {
    const answers = await crossCheck(version, arbitrary, count * scale, questions);
    expect(answers.length).toBeGreaterThanOrEqual(count);
    if (version === "7.1") covers(answers);
  });
});

describe("the cross-check fails", () => {
  test("against a twin that never chords, and prints a game that compiles", async () => {
    const play = (game, moves) =>
      mirror.play(
        game,
        [moves]
          .flat()
          .join(" ")
          .replace(/(\+|\bc\b|chord)\s*\w+/gi, ""),
      );
    const { message } = await crossCheck("7.1", fc.noShrink(games), 30, BASICS, { ...mirror, play }).catch(
      (error) => error,
    );

    expect(message).toMatch(/^export type Game = Minesweeper<.*(\+|C |chord).*>;$/m);
    expect(await inspect("7.1", message, (program, path) => program.diagnostics(path))).toEqual([]);
  });

  test.each([
    ["minesLeft", (game) => Math.abs(mirror.minesLeft(game)) + 1],
    ["problem", (game) => mirror.problem(game)?.toUpperCase()],
    ["status", (game) => mirror.status(game).replace("invalid", "lost")],
  ])("against a twin with a wrong %s", async (name, wrong) => {
    await expect(crossCheck("7.1", fc.noShrink(badGames), 10, BASICS, { ...mirror, [name]: wrong })).rejects.toThrow(
      `// ${name} in the mirror`,
    );
  });
});
