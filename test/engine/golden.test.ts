// Saved games keep opening. These boards are format version 1: if one changes, the code is wrong, not the file.
import { expect, test } from "vitest";
import { layout, newGame, play } from "../../src/mirror/index.js";
import { evaluate, gameType, shareOf, VERSIONS } from "../support/evaluate.js";
import golden from "./golden-v1.json" with { type: "json" };

const layoutsOf = (games) => games.map((game) => game.layout);

test.each(VERSIONS)("TypeScript %s places the mines where version 1 did", async (version) => {
  const games = shareOf(version, golden);
  const types = games.map((game) => `T.Layout<${gameType(game)}>`);
  expect(await evaluate(version, types)).toEqual(layoutsOf(games));
});

test("so does the mirror", () => {
  expect(golden.map(({ setup, moves }) => layout(play(newGame(setup), moves)))).toEqual(layoutsOf(golden));
});
