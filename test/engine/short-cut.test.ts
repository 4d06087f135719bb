// The short cut through correct play must give the very game that the plain way gives.
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf } from "../../src/mirror/game/grid.js";
import { newGame } from "../../src/mirror/index.js";
import { SEED } from "../support/cross-check.js";
import { evaluate, literal } from "../support/evaluate.js";
import { flagAndChordMoves } from "../support/games.mjs";
import { ROOT } from "../support/workspace.mjs";

const engine = (file) => `import(${JSON.stringify(join(ROOT, "src/engine", `${file}.js`))})`;

const stray = fc.record({ at: fc.nat(), mark: fc.constantFrom("", "!", "+", "!", "*"), place: fc.nat() });

/** Ways to spell a move on a page, where a semicolon follows a verb. The last makes a bad move of a flag or a chord. */
const SPELLINGS = [
  (move) => move,
  (move) => move.toUpperCase(),
  (move) => move.replace(/^[!+]?(?=\w)/, (mark) => ({ "": "r;", "!": "Flag;", "+": "c;" })[mark]),
  (move, index) => (index % 9 === 8 ? `reveal;${move}` : move),
];

/** Won games of flags and chords, with stray moves among them and after them, or cut short. */
const pages = fc
  .tuple(
    fc.noBias(fc.nat()),
    fc.array(stray, { maxLength: 4 }),
    fc.noBias(fc.nat(60)),
    fc.noBias(fc.constantFrom(...SPELLINGS)),
  )
  .map(([seed, strays, length, spell]) => {
    const setup = { width: 7, height: 6, mines: 7, seed };
    const cells = cellsOf(newGame(setup).field.grid);
    const moves = flagAndChordMoves(setup);
    for (const { at, mark, place } of strays)
      moves.splice(1 + (at % moves.length), 0, mark === "*" ? mark : mark + cells[place % cells.length]);
    return {
      setup,
      page: `${moves
        .slice(0, length + 1)
        .map(spell)
        .join(" ")} `,
    };
  });

test("the short cut equals the plain way", async () => {
  const cases = fc.sample(pages, { seed: SEED, numRuns: 120 });
  const played = ({ setup, page }, way) =>
    `${way}<${engine("game/checked")}.Checked<T.NewGame<${literal(setup)}>>, "${page}"> extends infer G extends ${engine("game/state")}.AnyGame
      ? [T.Rows<G>, G["status"], G["problem"], G["progress"]["note"], G["moveCount"], G["lastMove"]]
      : never`.replace(/\s+/g, " ");
  const through = (way) =>
    evaluate(
      "7.1",
      cases.map((one) => played(one, way)),
    );

  const plain = await through(`${engine("game/page")}.PlayPage`);
  expect(await through(`${engine("game/short-cut")}.PlayQuickly`)).toEqual(plain);

  const endings = new Set(plain.map(([, status, problem]) => `${status}${problem ? " and stopped" : ""}`));
  expect([...endings].sort()).toEqual(
    expect.arrayContaining(["lost and stopped", "playing", "won", "won and stopped"]),
  );
});
