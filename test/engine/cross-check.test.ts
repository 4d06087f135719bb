// The real compilers and the mirror must agree on every generated game.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as mirror from "../../src/mirror/index.js";
import { badGames, games, hardPositions, noGuessGames, resumedGames } from "../support/arbitraries.js";
import { BASICS, crossCheck } from "../support/cross-check.js";
import { inspect, VERSIONS } from "../support/evaluate.js";

const seen = (answers, pick) => [...new Set(answers.map(pick))];

describe.each(VERSIONS)("TypeScript %s agrees with the mirror", (version) => {
  const scale = { "7.0": 2, "7.1": 8 }[version] ?? 1;

  test("on sound and careless games", async () => {
    const answers = await crossCheck(version, games, 15 * scale, [...BASICS, "threeBV"]);
    expect(seen(answers, ({ status }) => status)).toEqual(expect.arrayContaining(["playing", "won", "lost"]));
  });

  test("on half-played positions", async () => {
    const answers = await crossCheck(version, resumedGames, 5 * scale);
    expect(seen(answers, ({ status }) => status)).toContain("playing");
  });

  test("on bad input, word for word", async () => {
    const answers = await crossCheck(version, badGames, 40 * scale);
    expect(seen(answers, ({ problem }) => problem).length).toBeGreaterThan(30);
  });

  test("on no-guess boards", async () => {
    const answers = await crossCheck(version, noGuessGames, 4 * scale, [...BASICS, "hint", "solved"]);
    expect(seen(answers, ({ solved }) => solved[1])).toContain("won");
  });

  test("on hints and solving", async () => {
    const answers = await crossCheck(version, hardPositions, 10 * scale, ["hint", "solved"]);
    expect(seen(answers, ({ hint }) => hint.cell === undefined)).toHaveLength(2);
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
