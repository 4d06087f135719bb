// The live board in the real language servers, and `LiveGame` against the mirror's reading of the same text.
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { tokenize } from "../../src/mirror/game/notation.js";
import { newGame, play, problem, rows } from "../../src/mirror/index.js";
import { SEED } from "../support/cross-check.js";
import { openEditor } from "../support/editor.mjs";
import { evaluate, literal } from "../support/evaluate.js";
import { flagAndChordMoves, IMPORT } from "../support/games.mjs";
import { Workspace } from "../support/workspace.mjs";

const workspace = new Workspace();
afterAll(() => workspace.close());

const corners = { layout: ["*..", "...", "..*"] };

const liveFile = (setup, rowNames, moves = "") => `${IMPORT}
export const board: T.LiveBoard<Game> = (_is, _so, _aa, ___, ${rowNames}, ..._end) => {};
export type Game = T.LiveGame<${literal(setup)}, \`
${moves}\`>;`;

describe.each(["5.9", "6.0", "7.1"])("on TypeScript %s", (version) => {
  test("the board follows the typing, and a bad move is underlined", async () => {
    const editor = await openEditor(workspace, version, liveFile(corners, "_01, _02, _03"));
    let character = 0;
    async function type(text) {
      await editor.insert({ line: 3, character }, text);
      character += text.length;
      return (await editor.hints()).map((hint) => hint.replace(/^: /, ""));
    }
    try {
      expect((await type("b"))[3]).toBe('" a[b]c "');
      expect((await type("1"))[4]).toBe('" #[#]# "');
      expect(await type(" ")).toEqual([
        '"playing, 2 mines left"',
        '""',
        '""',
        '" a b c "',
        '" # 1 # "',
        '" # # # "',
        '" # # # "',
        '""[]',
      ]);
      expect((await type("?"))[1]).toMatch(/safe/);
      expect((await type(" 3e"))[1]).toBe('""');
      expect(await editor.errors()).toEqual([]);

      const stopped = await type(" ");
      expect([stopped[1], stopped[4]]).toEqual([expect.stringContaining("move 2 (3e)"), '" # 1 # "']);
      expect(await editor.errors()).toEqual([expect.stringMatching(/move 2 \(3e\) is not a move.*chord"'\.$/)]);
    } finally {
      await editor.close();
    }
  });

  test("it says so when the file has too few lines", async () => {
    const editor = await openEditor(workspace, version, liveFile(corners, "_01, _02"));
    expect((await editor.hints()).at(-1)).toContain('tooFewLines: " # # # "');
    await editor.close();
  });
});

test("the underline and the board share one replay", () => {
  const expert = { level: "expert", seed: 1 };
  const moves = `${flagAndChordMoves(expert).join(" ")} `;
  const cost = (type) => workspace.check("7.1", `${IMPORT}\nexport type Rows = T.Rows<${type}>;`).instantiations;
  const once = cost(`T.Minesweeper<${literal(expert)}, "${moves}">`);
  expect(cost(`T.LiveGame<${literal(expert)}, "${moves}">`)).toBeLessThan(once * 1.05);
});

test("the types and the mirror read a half-typed text alike", async () => {
  const piece = fc.constantFrom("b1", "A2", "c1", "a", "1", "!", "+", "flag", "c", "?", " ", " ", " ", ",", "\n");
  const texts = fc
    .sample(fc.array(piece, { maxLength: 9, size: "max" }), { seed: SEED, numRuns: 200 })
    .map((parts) => parts.join(""));
  const answers = await evaluate(
    "7.1",
    texts.map(
      (text) =>
        `T.LiveGame<${literal(corners)}, ${literal(text)}> extends infer B extends T.Game ? [T.Rows<B>, T.Problem<B>, "hint" extends keyof B ? true : false] : never`,
    ),
  );
  const expected = texts.map((text) => {
    const { moves, asksForHint } = tokenize(text, "live");
    const game = play(
      newGame(corners),
      moves.map((move) => move.text),
    );
    return [rows(game), problem(game), asksForHint && !problem(game)];
  });
  expect(texts.map((text, i) => [text, answers[i]])).toEqual(texts.map((text, i) => [text, expected[i]]));
});
