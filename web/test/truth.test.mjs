// The page says what is true of the file, and New game finds a way out of it.
import assert from "node:assert/strict";
import { fileOf, SMALL, scenario } from "./player.mjs";

const IMPORT = 'import type { AssertValid, AssertWon, LiveGame, Minesweeper } from "typesweeper";\n';

scenario("a game is found however it is written, and one that does not compile is not played", async (player, t) => {
  const { page } = player;

  await t.test("no import, or a third argument", async () => {
    for (const [text, message] of [
      [`export type Game = Minesweeper<${SMALL}, "a4">;`, /Cannot find name 'Minesweeper'/],
      [`${IMPORT}export type Game = Minesweeper<${SMALL}, "a4", 1>;`, /type argument/],
    ]) {
      await player.openFile(text);
      await player.sees("#message", message);
      await player.seesStatus(/No board/);
      assert.ok(await page.locator("#mirror").isHidden());
      await player.press("New game");
      await player.seesStatus(/Ready/);
    }
  });

  await t.test("inside a referee or brackets", async () => {
    for (const game of [`AssertWon<Minesweeper<${SMALL}, "a4 b1">>`, `(Minesweeper<${SMALL}, "a4 b1">)`]) {
      await player.openFile(`${IMPORT}export type Game = ${game};`);
      await player.click("c1");
      await player.seesStatus(/won/);
    }
  });

  await t.test("moves in an alias that ends in ?", async () => {
    await player.openFile(`${IMPORT}type Moves = "a4 ?";\nexport type Game = Minesweeper<${SMALL}, Moves>;`);
    await player.click("b1");
    await player.sees("#message", /^c1 is safe/);
  });

  await t.test("a live game, whose last word is only a cursor", async () => {
    await player.openFile(`${IMPORT}export type Game = LiveGame<${SMALL}, \`a4 a1\`>;`);
    await player.seesStatus(/Playing/);
    await player.click("b1");
    assert.equal((await player.rows())[0], "#1##");
    await player.sees("#mirror", /agrees/);
    await player.press("New game");
    await player.click("e5");
    await player.seesStatus(/Playing|won/);
    await player.seesCode("LiveGame<");
  });

  await t.test("a misspelt theme is left behind, and a good one kept", async () => {
    await player.openGame('{ level: "easy"; theme: "emojo"; firstClick: "safe" }');
    await player.seesStatus(/Invalid/);
    await player.press("New game");
    await player.seesStatus(/Ready/);
    await player.seesCode('firstClick: "safe" }');
  });

  await t.test("New game leaves the rest of a file with a syntax error", async () => {
    await player.openFile(`${fileOf(SMALL, "a4")}type Mine = ;`);
    await player.press("New game");
    await player.seesCode('"" >; type Mine = ;');

    const unclosed = `${IMPORT}export type Game = Minesweeper<${SMALL}, "a4>;\ntype Mine = 1;`;
    await player.openFile(unclosed);
    await player.press("New game");
    await player.sees("#notice", /syntax error in line 2/);
    await player.seesCode(unclosed);
    await player.press("Start a new file");
    await player.seesStatus(/Ready/);
  });

  await t.test("a hint on a flagged cell can be followed, and outlasts the flag", async () => {
    await player.openGame(SMALL, "a4 b1 !c1");
    await player.press("Hint");
    await player.sees("#message", /^c1 is safe.*It has a flag/);
    await player.click("c1", { button: "right" });
    await player.click("c1", { button: "right" });
    await player.click("c1");
    await player.seesStatus(/won/);
  });

  await t.test("an open hover closes when the game changes", async () => {
    await player.openGame(SMALL, "a4");
    await player.cell("a1").focus();
    await player.editor.getByText("Game", { exact: true }).hover();
    const hover = page.locator(".monaco-hover:visible", { hasText: "minesLeft" });
    await hover.waitFor();
    await page.keyboard.press("f");
    await hover.waitFor({ state: "hidden" });
  });
});
