// Generated games: setups, sound and careless moves in every spelling, and bad input.
import fc from "fast-check";
import { cellsOf, range } from "../../src/mirror/game/grid.js";
import { newGame, play, rows, solve } from "../../src/mirror/index.js";
import { badShapes, shapes } from "./shapes.js";

const side = (most) => fc.integer({ min: 1, max: most });
const seed = fc.oneof(fc.nat(), fc.string({ maxLength: 6 }), fc.array(fc.constantFrom("0", "1"), { maxLength: 32 }));
const density = fc.oneof({ arbitrary: fc.integer({ min: 8, max: 25 }), weight: 4 }, fc.nat(100));

const size = fc.oneof(
  fc.record({ level: fc.constantFrom("easy", "beginner", "normal") }),
  fc
    .tuple(fc.oneof(side(9), side(9), side(31)), side(11), density)
    .map(([width, height, percent]) => ({ width, height, mines: Math.floor(((width * height - 1) * percent) / 100) })),
);

const merged = (...parts) => fc.tuple(...parts).map((setups) => Object.assign({}, ...setups));

const generated = merged(
  size,
  fc.record({ seed, firstClick: fc.constantFrom("opening", "safe") }, { requiredKeys: [] }),
);

const FORMS = [
  (grid) => grid.map((row) => row.join("")),
  (grid) => grid,
  (grid) => `\n${grid.map((row) => `  ${row.join(" ")}\r\n`).join("")}  `,
];
const SYMBOLS = [
  ["*", "."],
  ["B", "_"],
  ["x", "-"],
  ["M", "0"],
  ["💣", "⬜"],
  ["💣\uFE0F", "⬜\uFE0F"],
  ["*", " "],
];

const fixed = fc
  .tuple(
    side(10),
    side(10),
    fc.constantFrom(...FORMS),
    fc.constantFrom(...SYMBOLS),
    fc.array(fc.nat(), { maxLength: 20, size: "max" }),
  )
  .map(([width, height, form, [mine, safe], places]) => {
    const mines = places.slice(0, (width * height) / 3).map((place) => place % (width * height));
    return {
      layout: form(range(height).map((y) => range(width).map((x) => (mines.includes(y * width + x) ? mine : safe)))),
    };
  });

const VERBS = {
  reveal: ["", "", "r ", "reveal "],
  flag: ["!", "! ", "f ", "Flag "],
  sweep: ["*", "*", "sweep", "Sweep"],
  chord: ["+", "+\t", "C ", "chord  "],
};

const intent = fc.record({
  place: fc.noBias(fc.nat(10_000)),
  careless: fc.option(fc.constantFrom("reveal", "flag", "chord"), { freq: 2, nil: undefined }),
  isCareful: fc.noBias(fc.nat(5)),
  sweeps: fc.noBias(fc.nat(11)).map((roll) => roll === 11),
  spelling: fc.nat(3),
  name: fc.constantFrom(
    (cell) => cell,
    (cell) => cell.toUpperCase(),
    (cell) => cell.replace(/\d/, "0$&"),
  ),
  after: fc.constantFrom(" ", ", ", "\n", ";", "\r\n  ", "\u00A0"),
});

/** Turns intents into moves that fit the game as it goes, stopping when it is over. */
function movesFor(setup, intents) {
  let game = newGame(setup);
  const cells = cellsOf(game.field.grid);
  const moves = [];
  for (const { place, careless, isCareful, sweeps, spelling, name, after } of intents) {
    if (game.status !== "ready" && game.status !== "playing") break;
    const cell = cells[place % cells.length];
    const sound = game.open.has(cell)
      ? "chord"
      : game.field.mines.has(cell) || game.flags.has(cell)
        ? "flag"
        : "reveal";
    const verb = isCareful ? sound : (careless ?? sound);
    moves.push(`${sweeps ? VERBS.sweep[spelling] : VERBS[verb][spelling] + name(cell)}${after}`);
    game = play(game, moves.at(-1));
  }
  return moves;
}

const intents = fc.array(intent, { maxLength: 90, size: "max" });

const played = (setups) =>
  fc.tuple(setups, intents, fc.boolean()).map(([setup, wanted, asTuple]) => {
    const moves = movesFor(setup, wanted);
    return { setup, moves: asTuple ? moves : moves.join("") };
  });

const resumed = (boards) =>
  fc.tuple(boards, intents, intents).map(([board, before, after]) => {
    const setup = { ...board, position: rows(play(newGame(board), movesFor(board, before.slice(0, 12)))) };
    return { setup, moves: movesFor(setup, after).join("") };
  });

const noGuess = (boards) =>
  fc
    .tuple(merged(boards, fc.constant({ noGuess: true })), intents)
    .map(([setup, wanted]) => ({ setup, moves: movesFor(setup, wanted.slice(0, 4)).join("") }));

/** Positions on the way to where logic runs out, which is where pairs and the search are needed. */
const hard = (boards) =>
  fc.tuple(merged(boards, fc.record({ seed: fc.noBias(fc.nat()) })), fc.noBias(fc.nat(60))).map(([setup, short]) => {
    const first = play(newGame(setup), "d4");
    const moves = [...solve(first).open].filter((cell) => !first.open.has(cell));
    return { setup, moves: ["d4", ...moves.slice(0, short)].join(" ") };
  });

/** A safe cell is revealed, or now and then flagged, and a sweep follows each. */
const swept = (boards) =>
  fc.tuple(boards, fc.array(fc.noBias(fc.nat(10_000)), { maxLength: 12, size: "max" })).map(([setup, places]) => {
    const moves = [];
    let game = newGame(setup);
    for (const place of places) {
      const safe = cellsOf(game.field.grid).filter((cell) => !game.open.has(cell) && !game.field.mines.has(cell));
      if (game.status === "lost" || safe.length === 0) break;
      moves.push(`${place % 5 === 0 ? "!" : ""}${safe[place % safe.length]} *`);
      game = play(game, moves.at(-1));
    }
    return { setup, moves: moves.join(" ") };
  });

export const games = played(fc.oneof(generated, fixed));
export const resumedGames = resumed(fixed);
export const noGuessGames = noGuess(generated);
export const hardPositions = hard(fc.constant({ width: 8, height: 7, mines: 12 }));

/** The same boards on any grid. A size that cannot wrap is left to `badGames`. */
const onGrids = (boards) => merged(boards, shapes).filter((setup) => newGame(setup).status !== "invalid");

export const gridGames = fc.oneof(
  { arbitrary: played(onGrids(fc.oneof(generated, fixed))), weight: 3 },
  resumed(onGrids(fixed)),
);
export const sweptGames = swept(fc.oneof(generated, fixed, onGrids(generated), onGrids(fixed)));
export const noGuessGridGames = noGuess(onGrids(generated));
export const hardGridPositions = hard(onGrids(fc.constant({ width: 7, height: 6, mines: 9 })));

const junk = fc.string({
  unit: fc.constantFrom(..."aabezFRc01199!+? ,;\n.-*#_'\"\\é", "flag ", "sweep", "%", "💣"),
  maxLength: 14,
  size: "max",
});

const oddValue = fc.oneof(
  fc.constantFrom(
    undefined,
    null,
    true,
    0,
    -1,
    1,
    4.5,
    9,
    100,
    101,
    12345,
    1e21,
    "",
    "9",
    "beginner",
    "safe",
    "emoji",
    "constructor",
    [],
    {},
  ),
  junk,
  fc.array(fc.oneof(junk, fc.constantFrom("0", "1", 1, null, ["*", "."], [true])), { maxLength: 3 }),
  fc.dictionary(
    fc.constantFrom("base", "#", "F", "0", "9", "flag"),
    fc.constantFrom("emoji", "ascii", "_", "", 3, undefined),
    { noNullPrototype: true },
  ),
);

const KEYS = [
  "level",
  "width",
  "height",
  "mines",
  "seed",
  "firstClick",
  "noGuess",
  "layout",
  "position",
  "theme",
  "grid",
  "wrap",
  "sed",
  "Level",
  "minas",
];

/** A good game with one thing changed: some keys, one symbol of its position, its last moves, or its grid. */
export const badGames = fc.oneof(
  fc
    .tuple(games, fc.dictionary(fc.constantFrom(...KEYS), oddValue, { minKeys: 1, maxKeys: 2 }))
    .map(([{ setup }, changes]) => ({ setup: { ...setup, ...changes }, moves: "a1" })),
  fc
    .tuple(fc.constantFrom("level", "seed", "theme"), oddValue)
    .map(([key, value]) => ({ setup: { level: "easy", [key]: value } })),
  fc
    .tuple(resumedGames, fc.nat(), fc.constantFrom(..."#FWX*.0129q", "", "##", "💣"))
    .map(([{ setup }, place, symbol]) => {
      const text = setup.position.join("\n");
      const at = place % (text.length || 1);
      return { setup: { ...setup, position: text.slice(0, at) + symbol + text.slice(at + 1) } };
    }),
  fc.tuple(games, junk).map(([{ setup, moves }, text]) => ({ setup, moves: [moves, text].flat().join(" ") })),
  fc.tuple(junk, junk).map((texts) => ({ setup: { level: "beginner" }, moves: texts })),
  merged(size, badShapes).map((setup) => ({ setup, moves: "a1" })),
  oddValue.map((value) => ({ setup: { layout: value } })),
);
