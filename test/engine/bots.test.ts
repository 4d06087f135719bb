// The questions about cells against the mirror's rows and neighbors, and the example bots against its moves.
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf } from "../../src/mirror/game/grid.js";
import { coordinates, neighbors, newGame, play, rows, solve, status } from "../../src/mirror/internal.js";
import { SEED } from "../support/cross-check.js";
import { evaluate, gameType, inspect, literal, shareOf, VERSIONS } from "../support/evaluate.js";
import { IMPORT } from "../support/games.mjs";
import { ROOT } from "../support/workspace.mjs";

const SHAPES = [{}, {}, { grid: "hex" }, { grid: "knight" }, { wrap: true }, { grid: [".x.", "xox", ".x."] }];

const bot = (file, name) => `import(${JSON.stringify(join(ROOT, `examples/bots/${file}.js`))}).${name}`;

/** Games with a few moves at random, so that some are lost and some have wrong flags. */
const games = fc
  .sample(fc.noBias(fc.tuple(fc.nat(), fc.array(fc.tuple(fc.nat(), fc.boolean()), { maxLength: 6 }))), {
    seed: SEED,
    numRuns: 24,
  })
  .map(([seed, picks], index) => {
    const setup = {
      width: 8 + (seed % 21),
      height: 10,
      mines: 12 + (seed % 21),
      seed,
      ...SHAPES[index % SHAPES.length],
    };
    let game = play(newGame(setup), "d4");
    const cells = cellsOf(game.field.grid);
    const moves = ["d4"];
    for (const [place, isFlag] of picks) {
      if (status(game) !== "playing") break;
      moves.push(`${isFlag ? "!" : ""}${cells[place % cells.length]}`);
      game = play(game, moves.at(-1));
    }
    return { setup, moves, game, cells };
  });

test.each(VERSIONS)("the questions about cells agree with the rows on %s", async (version) => {
  const claims = shareOf(version, games).flatMap(({ setup, moves, game, cells }) => {
    const G = gameType({ setup, moves });
    const board = rows(game);
    const face = (cell) => board[coordinates(cell)[1]][coordinates(cell)[0]];
    const some = [cells[setup.seed % cells.length], cells.at(-1)];
    const round = new Set(some.flatMap((cell) => neighbors(game.field.grid, cell)));
    const summary = (set, members) => [
      `[T.CountCells<${set}>, [T.FirstCell<${set}>] extends [never] ? "" : T.FirstCell<${set}>]`,
      [members.length, members[0] ?? ""],
    ];
    return [
      [`T.Rows<T.View<${G}>>`, board],
      [`[${some.map((cell) => `T.At<${G}, "${cell}">`)}]`, some.map(face)],
      ...[..."#F012X*W"].map((shown) =>
        summary(
          `T.Cells<${G}, "${shown}">`,
          cells.filter((cell) => face(cell) === shown),
        ),
      ),
      summary(
        `T.Neighbors<${G}, ${some.map(literal).join(" | ")}, "#" | "1">`,
        cells.filter((cell) => round.has(cell) && "#1".includes(face(cell))),
      ),
    ];
  });
  const answers = await evaluate(
    version,
    claims.map(([type]) => type),
  );
  expect(claims.map(([type], i) => [type, answers[i]])).toEqual(claims);
});

const opened = (setup) => ({ setup, moves: "d4", game: play(newGame(setup), "d4") });
const openings = games.slice(0, 12).map(({ setup }) => opened(setup));

test.each(VERSIONS)("OneNumber gets as far as a sweep on %s", async (version) => {
  const cases = shareOf(version, openings);
  const answers = await evaluate(
    version,
    cases.map((one) => `T.Rows<T.Autoplay<${gameType(one)}, ${bot("one-number", "OneNumber")}>>`),
  );
  expect(answers).toEqual(cases.map(({ game }) => rows(play(game, "*"))));
});

test("Pairs gets further than a sweep, and opens nothing that logic does not", async () => {
  const dense = [1, 2, 3].map((seed) => opened({ level: "intermediate", seed }));
  const answers = await evaluate(
    "7.1",
    dense.map((one) => `T.Rows<T.Autoplay<${gameType(one)}, ${bot("pairs", "Pairs")}>>`),
  );
  const open = (board) => new Set([...board.join("")].flatMap((face, at) => ("#F".includes(face) ? [] : [at])));
  const gains = dense.map(({ game }, i) => {
    const [swept, paired, solved] = [rows(play(game, "*")), answers[i], rows(solve(game))].map(open);
    expect([[...swept].filter((at) => !paired.has(at)), [...paired].filter((at) => !solved.has(at))]).toEqual([[], []]);
    return paired.size - swept.size;
  });
  expect(Math.max(...gains)).toBeGreaterThan(0);
});

test("a bot that would go on and on is stopped with a message", async () => {
  const flagger = 'interface Flagger extends T.Bot { flag: T.FirstCell<T.Cells<this["view"], "#">> }';
  const run = "type Run = T.Autoplay<T.NewGame<{ width: 100; height: 11; mines: 1000 }>, Flagger>;";
  const text = `${IMPORT}\n${flagger}\n${run}\ntype Ending = [T.MinesLeft<Run>, T.Problem<Run>];`;
  expect(await inspect("7.1", text, (program, path) => program.value(path, "Ending"))).toEqual([
    0,
    "Autoplay gave up here: a bot has at most 1000 turns",
  ]);
});
