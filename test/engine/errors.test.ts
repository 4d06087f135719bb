// The compiler's own errors: where they point, and what they say.
import { describe, expect, test } from "vitest";
import { newGame, play } from "../../src/mirror/index.js";
import { inspect, VERSIONS } from "../support/evaluate.js";

const board = (moves) => `T.Minesweeper<{ layout: ["*.."] }, "${moves}">`;
const game = (moves) => `T.Play<T.NewGame<{ layout: ["*.."] }>, "${moves}">`;

const CASES = [
  ...[board, game].flatMap((form) => [
    [`T.AssertWon<${form("c1")}>`, undefined],
    [`T.AssertWon<${form("b1")}>`, "the game is not won: it is playing, with 1 safe cell left"],
    [`T.AssertWon<${form("b1 !c1 +b1")}>`, "the game is not won: it is lost, since move 3 (+b1) hit a mine"],
    [`T.AssertWon<${form("c1 b1")}>`, "move 2 (b1) comes after the end"],
    [`T.AssertValid<${form("a1")}>`, undefined],
    [`T.AssertValid<${form("b1 d1")}>`, "move 2 (d1) is off the board: columns are a to c, rows 1 to 1"],
  ]),
  ['T.AssertWon<T.Minesweeper<{ level: "expert" }, "e5">>', "the game is not won: it is playing"],
  ['T.AssertWon<T.NewGame<{ level: "expert" }>>', "it is ready, with 381 safe cells left"],
  [`T.AssertWon<${board("b1")}>`, `ype 'Board<Played<{ layout: ["*.."]; }, "b1">>'`],
  ['T.LiveGame<{ level: "easy" }, "a1 ? 3e">', undefined],
  ['T.LiveGame<{ level: "easy" }, "a1 ? 3e ">', "move 2 (3e) is not a move"],
  ['T.LiveGame<{ level: "export" }, "a1 ">', "level must be easy, beginner, intermediate or expert, not 'export'"],
  ["T.AssertValid<T.NewGame<{ width: 3; height: 3; mines: 9 }>>", "mines must be a whole number from 0 to 8, not 9"],
  ["T.AssertValid<any>", "'never'"],
  ["T.AssertValid<T.Game>", "the game must come from NewGame"],
  [`T.AssertWon<${game("c1")} | ${game("b1")}>`, "one game, not a union"],
  ['T.AssertWon<"won">', "a game, or a board from Minesweeper"],
  ['T.Minesweeper<{ level: "easy"; sede: 3 }>', "an unknown key"],
  ['T.Minesweeper<{ level: "export" }>', "export"],
  ['T.Minesweeper<{ level: "easy"; theme: "emojis" }>', "emojis"],
];

describe.each(VERSIONS)("TypeScript %s", (version) => {
  test("fails the lines that it should, with the reason in the error", async () => {
    const text = [
      'import type * as T from "typesweeper";',
      ...CASES.map(([type], i) => `type Case${i} = ${type};`),
    ].join("\n");
    const errors = await inspect(version, text, (program, path) => program.diagnostics(path));

    for (const [i, [type, reason]] of CASES.entries()) {
      const messages = errors.filter(({ line }) => line === i + 2).map(({ message }) => message);
      expect.soft(messages, type).toEqual(reason ? [expect.stringContaining(reason)] : []);
    }
  });

  test("gives no mine of a seeded game away", async () => {
    const text = `import type * as T from "typesweeper";
type Game = T.AssertWon<T.Play<T.NewGame<{ level: "beginner"; seed: 42 }>, "e5">>;`;
    const [{ message }] = await inspect(version, text, (program, path) => program.diagnostics(path));
    const { mines } = play(newGame({ level: "beginner", seed: 42 }), "e5").field;
    expect(message).toContain("safe cells left");
    expect([...mines].filter((mine) => message.includes(`"${mine}"`))).toEqual([]);
  });
});
