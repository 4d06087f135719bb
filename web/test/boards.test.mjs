// Boards beyond the plain game in play: other grids, computed games, and a finished game's earlier boards.
import assert from "node:assert/strict";
import { eventually, fileOf, SMALL, scenario, textIn } from "./player.mjs";

scenario("grids, computed games and reviews", async (player, t) => {
  const { page } = player;
  const marked = (mark) =>
    page.locator(`[data-${mark}]`).evaluateAll((cells) => cells.map(({ dataset }) => dataset.cell).join(" "));
  const focused = () => page.evaluate(() => document.activeElement.dataset.cell);

  await t.test("the setup offers every grid, the board names it, and a new game keeps it", async () => {
    await player.openGame('{ level: "easy" }');
    await player.cell("c3").hover();
    assert.equal(await marked("near"), "");
    await page.getByRole("combobox", { name: "Grid" }).selectOption("knight");
    await player.sees("#shape", /^Knight grid$/);
    await player.cell("a1").hover();
    assert.equal(await marked("near"), "c2 b3");

    await page.getByRole("combobox", { name: "Grid" }).selectOption("stencil");
    await page.getByRole("textbox", { name: "Stencil" }).fill("x.x/.o./x..");
    await page.keyboard.press("Enter");
    await player.sees("#message", /grid/);
    await page.getByRole("textbox", { name: "Stencil" }).fill("x.x/.o./x.x");
    await page.getByLabel("Wrap").check();
    await player.press("New game");
    await player.seesCode('grid: ["x.x", ".o.", "x.x"]; wrap: true');
    await player.sees("#shape", /^Wrapped stencil grid$/);
  });

  await t.test("the keys cross a wrapped edge, and the marks follow them and a typed cell", async () => {
    await player.openGame('{ width: 4; height: 12; mines: 3; grid: [".x.", "xox", ".x."]; wrap: true }');
    await player.cell("a1").focus();
    await page.keyboard.press("ArrowLeft");
    assert.equal(await marked("near"), "a1 c1 d2 d12");
    await player.caretFromEnd('">;\n'.length);
    await page.keyboard.type("b1");
    await eventually(async () => assert.equal(await marked("near"), "a1 c1 b2 b12"));
  });

  await t.test("hexagons touch just their neighbors, and a click or an arrow goes where it looks", async () => {
    await player.openGame('{ layout: ["*...", "....", "....", "...*"]; grid: "hex" }');
    const { x, y, width, height } = await player.cell("b2").boundingBox();
    const touched = [];
    for (let side = 0; side < 6; side++) {
      const [angle, reach] = [(side * Math.PI) / 3, width * 0.55];
      const point = [x + width / 2 + reach * Math.cos(angle), y + height / 2 + reach * Math.sin(angle)];
      touched.push(await page.evaluate((at) => document.elementFromPoint(...at).dataset.cell, point));
    }
    assert.deepEqual(touched, ["c2", "c3", "b3", "a2", "b1", "c1"]);
    await page.mouse.click(x + 3, y + 3);
    await player.seesMoves("b1");
    await page.keyboard.press("ArrowDown");
    assert.equal(await focused(), "b2");
    assert.equal(await marked("near"), "b1 c1 a2 c2 b3 c3");
    await player.sees("#mirror", /agrees/);
  });

  const IMPORT = 'import type { Minesweeper, NewGame, Play, Show, Solve } from "typesweeper";\n';

  await t.test("a computed game is shown, and takes no move", async () => {
    const text = `${IMPORT}export type Solved = Show<Solve<Play<NewGame<{ layout: ["*.", "..", ".."] }>, "a3">>>;`;
    await player.openFile(text);
    await player.seesRows(["##", "11", "00"]);
    await player.sees("#message", /^Solved is computed/);
    await player.press("Hint");
    await player.sees("#message", /a1 is a 50\/50/);
    await player.click("a1", { force: true });
    await player.sees("#notice", /a1 was not played. Solved is computed/);
    assert.equal(textIn(page.url()), text);
  });

  await t.test("any of a file's games can be picked", async () => {
    await player.openFile(`${IMPORT}export type Game = Minesweeper<${SMALL}, "a4">;
export type Solved = Show<Solve<Game>>;
export type Other = Minesweeper<${SMALL}, "b2">;`);
    await page.getByRole("combobox", { name: "Show" }).selectOption("Solved");
    await player.seesStatus(/won/);
    await page.getByRole("combobox", { name: "Show" }).selectOption("Other");
    await player.click("c2");
    await player.seesCode('"b2 c2"');
    await player.press("Undo");
    await player.seesMoves("b2");
  });

  await t.test("a finished game is stepped through, with its doubts marked, and the file stays", async () => {
    const moves = "b2 a3 !c1 b1 d1";
    await player.openGame(SMALL, moves);
    await player.sees("#message", /d1 .*mine/);
    await player.press("Review");
    await player.sees("#message", /1 forced guess, 1 blunder\. 1 flag was wrong/);
    await player.sees("#doubts button", /^2\. a3: forced guess\n3\. c1: wrong flag\n5\. d1: blunder$/);
    assert.equal(await marked("doubt"), "c1 d1 a3");

    await player.button("2. a3: forced guess").click();
    await player.seesRows(["####", "#1##", "####", "####"]);
    await player.sees("#message", /^Move 2 of 5, a3\. Forced guess: /);
    assert.equal(await marked("doubt"), "a3");
    await player.button("Next move").click();
    await player.sees("#message", /^Move 3 of 5, !c1\. Wrong flag/);
    await player.cell("a1").click({ force: true });
    await page.keyboard.press("ControlOrMeta+Z");
    await player.press("Review");
    await player.seesStatus(/lost/);
    assert.equal(await marked("doubt"), "");
    assert.equal(textIn(page.url()), fileOf(SMALL, moves));
  });
});
