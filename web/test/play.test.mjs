import assert from "node:assert/strict";
import { linkOf, PHONE } from "./browser.mjs";
import { eventually, fileOf, SMALL, scenario, textIn } from "./player.mjs";

const HIDDEN = ["####", "####", "####", "####"];
const OPENED = ["####", "1111", "0000", "0000"];
const WON = ["F11F", "1111", "0000", "0000"];
const small = (moves) => linkOf(fileOf(SMALL, moves));

scenario("at a desk", async (player, t) => {
  const { page } = player;

  await t.test("the first visit shows a game, and a real hover shows the same board", async () => {
    await player.open();
    await player.seesStatus(/Playing/);
    await player.sees("#timing", /TypeScript [\d.]+ took [\d,]+ ms and [\d,]+ instantiations/);
    await player.sees("#mirror", /agrees/);
    const rows = await player.rows();
    assert.equal(rows.length, 9);

    const drawn = rows.map((row, y) => `"0${y + 1}": "${[...row.replaceAll("0", ".")].join(" ")}";`);
    const wholeBoard = new RegExp(drawn.join("\\s+").replaceAll(".", "\\."));
    await player.sees("#printed-type", wholeBoard);
    await player.editor.getByText("Game", { exact: true }).hover();
    await player.sees(".monaco-hover:visible", wholeBoard);
    const hover = page.locator(".monaco-hover-content:visible");
    assert.equal(await hover.evaluate((box) => box.scrollHeight > box.clientHeight), false, "the hover cuts the board");
  });

  await t.test("clicks reveal, flag and chord to a win, and each is written into the type", async () => {
    await player.openGame(SMALL);
    await player.seesStatus(/Ready/);
    await player.click("a4");
    assert.deepEqual(await player.rows(), OPENED);
    await player.click("a1", { button: "right" });
    await player.sees("#mines-left", /^1$/);
    await player.click("b2");
    await player.seesStatus(/won/);
    await player.seesCode('"a4 !a1 +b2"');
    assert.deepEqual(await player.rows(), WON);
  });

  await t.test("a sweep is one move, by its button or its key", async () => {
    await player.openGame('{ layout: ["*...", "....", "...*"] }', "b1 a2 b2 c1");
    await player.press("Sweep");
    await player.seesStatus(/won/);
    await player.press("Undo");
    await player.seesRows(["#100", "1111", "####"]);
    await page.keyboard.press("s");
    await player.seesMoves("b1 a2 b2 c1 *");
  });

  await t.test("a mine loses, and the editor's undo is the game's", async () => {
    await player.openGame(SMALL, "a4");
    await player.click("b1", { button: "right" });
    await player.click("a1");
    await player.seesStatus(/lost/);
    assert.equal((await player.rows())[0], "XW#*");

    await player.caretFromEnd(0);
    await page.keyboard.press("ControlOrMeta+Z");
    await player.seesRows(["#F##", ...OPENED.slice(1)]);
    await player.button("Undo").click();
    await player.seesRows(OPENED);
    await player.seesCode('"a4">');
    await player.button("Redo").click();
    await player.seesCode('"a4 !b1">');
  });

  await t.test("typed moves redraw the board, and bad text is explained", async () => {
    await player.openGame(SMALL);
    await player.caretFromEnd('">;\n'.length);
    await page.keyboard.type("a4");
    await player.seesRows(OPENED);
    await page.keyboard.type(" z9");
    await player.sees("#message", /move 2.*z9/);
    assert.deepEqual(await player.rows(), OPENED);

    await player.paste("type Game = Minesweeper<{");
    await player.sees("#message", /^Line 1, column \d+: /);
    await player.paste("export type Nothing = 1;");
    await player.sees("#message", /holds no game/);
    await player.paste(fileOf('{ level: "eazy" }'));
    await player.seesStatus(/Invalid/);
    await player.sees("#message", /eazy/);
    await player.editor.locator(".squiggly-error").first().waitFor();
  });

  await t.test("completion offers the levels", async () => {
    await player.openGame('{ level: "" }');
    await player.caretFromEnd('" }, "">;\n'.length);
    await page.keyboard.type("ex");
    await player.sees(".suggest-widget:visible", /expert/);
    await page.keyboard.press("Enter");
    await player.cell("ad16").waitFor();
  });

  await t.test("a click follows moves that are written elsewhere", async () => {
    const text = `import type { Minesweeper } from "typesweeper";
type Opening = ["a4", "!a1"];
export type Game = Minesweeper<${SMALL}, Opening>;`;
    await player.openFile(text);
    await player.click("b2");
    assert.deepEqual(await player.rows(), WON);
  });

  await t.test("the controls start levels, sizes, seeds and the daily board", async () => {
    await player.openGame(SMALL);
    await page.getByLabel("Level").selectOption("easy");
    await player.seesRows(Array(5).fill("#####"));

    await page.getByLabel("Level").selectOption("custom");
    for (const [label, value] of Object.entries({ Width: "3", Height: "2", Mines: "1", Seed: 'a"b\\' })) {
      await page.getByLabel(label, { exact: true }).fill(value);
      await page.keyboard.press("Enter");
    }
    await player.seesCode('{ width: 3; height: 2; mines: 1; seed: "a\\"b\\\\" }');
    await player.seesRows(["###", "###"]);

    await page.getByLabel("No guessing").check();
    await player.seesCode("noGuess: true");

    await player.setToday(new Date(2031, 2, 4, 12));
    await player.button("Daily").click();
    await player.seesCode('{ level: "beginner"; seed: "2031-03-04"; noGuess: true }, "e5"');
    await player.settled();
    await player.seesStatus(/Playing/);
  });

  await t.test("a final ? keeps a hint on the board, and stays last", async () => {
    await player.openGame('{ level: "beginner"; seed: 42 }', "e5 ?");
    const hinted = () => page.locator("[data-hint]").getAttribute("data-cell");
    const first = await hinted();
    await player.click(first);
    await player.seesCode(`"e5 ${first} ?"`);
    assert.notEqual(await hinted(), first);
    await player.sees("#mirror", /agrees/);
  });

  await t.test("the keyboard plays, and every cell says what it is", async () => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      await player.settled();
    };
    await player.openGame(SMALL);
    await player.button("Hint").focus();
    await press("Tab", "f", "PageDown", "Enter");
    await page.getByRole("gridcell", { name: "a1, flagged" }).waitFor();
    await page.getByRole("gridcell", { name: "b2, 1 neighboring mine" }).waitFor();
    await player.sees("#spoken", /12 cells opened/);
    await press("ArrowUp", "ArrowUp", "ArrowRight", "Space");
    await player.seesStatus(/won/);
    await press("ControlOrMeta+Z");
    await player.seesStatus(/Playing/);

    await player.caretFromEnd(0);
    await press("Tab");
    assert.equal(await player.editor.evaluate((editor) => editor.contains(document.activeElement)), false);
  });

  await t.test("a board is pasted to play and a position to analyse, and a bad one is explained", async () => {
    const paste = async (text) => {
      await page.getByLabel("Board or position").fill(text);
      await player.button("Open").click();
    };
    await player.openGame(SMALL);
    await player.button("Paste").click();
    await paste("no board at all");
    await player.sees("#paste-fault", /^The text: /);
    await paste("*..*\n....\n....\n....\n");
    await player.seesRows(HIDDEN);
    await player.click("a4");
    assert.deepEqual(await player.rows(), OPENED);

    await player.button("Paste").click();
    await paste("#####\n11211\n00000");
    await player.sees("#paste-fault", /mine total/);
    await page.getByLabel("Mine total").fill("2");
    await player.button("Open").click();
    await player.seesRows(["#####", "11211", "00000"]);
    await player.press("Odds");
    assert.deepEqual(await oddsShown(player), { a1: "0", b1: "100", c1: "0", d1: "100", e1: "0" });
    await player.press("Odds");
    await player.click("b1");
    await player.seesMoves("!b1");
  });

  await t.test("the odds follow the game, a hint falls back on a guess, and a loss tells its risk", async () => {
    await player.openGame('{ layout: ["*.", "..", ".."] }', "");
    await player.press("Odds");
    assert.equal((await oddsShown(player)).b3, "17");
    await player.click("a3");
    assert.deepEqual(await oddsShown(player), { a1: "50", b1: "50" });
    await player.press("Hint");
    await player.sees("#message", /guess.*50/);
    assert.equal(await page.locator('[data-hint="guess"]').count(), 1);
    await player.sees("#mirror", /agrees/);
    await player.click("a1");
    await player.sees("#message", /a1 had a risk of 50%; no cell was safe/);
    assert.deepEqual(await oddsShown(player), {});
    await player.press("Odds");
  });

  await t.test("a won Daily gives its score and a line to share, and Play again keeps the focus", async () => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    // With this date alone for a seed, the opening would win.
    await player.setToday(new Date("2031-02-05T12:00"));
    await player.openGame('{ level: "easy" }');
    await player.press("Daily");
    await player.seesStatus(/Playing/);
    await winByHints(player);
    await player.sees("#message", /3BV \d+ in \d+ moves/);
    await player.button("Copy result").click();
    await player.sees("#notice", /copied/);
    const line = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(line, /^typesweeper Daily [\d-]+, Easy: 3BV \d+ in \d+ moves, efficiency \d+%\. http/);
    assert.match(textIn(line), /noGuess: true },\s+"c3"\s+>/);

    await player.button("Play again").focus();
    await page.keyboard.press("Enter");
    await player.seesStatus(/Ready/);
    assert.equal(await page.evaluate(() => document.activeElement.role), "gridcell");
    assert.ok(await page.locator("#keys").isVisible());
  });
});

scenario(
  "on a phone a tap reveals, a long press flags, and Expert scrolls inside the page to its opening",
  async (player) => {
    const { page } = player;
    await player.open(small());
    assert.deepEqual(await player.rows(), HIDDEN);
    const { x, y } = await player.cell("a1").boundingBox();
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 9, y: y + 9 }] });
    await page.getByRole("gridcell", { name: "a1, flagged" }).waitFor();
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

    await player.cell("a4").tap();
    await player.button("Flag mode").tap();
    await player.cell("d1").tap();
    await player.seesRows(["F##F", ...OPENED.slice(1)]);
    await player.sees("#tape", /^"!a1 a4 !d1"$/);

    await player.openGame('{ level: "expert"; seed: 1 }', "ab3");
    const opening = await player.cell("ab3").boundingBox();
    assert.ok(opening.x > 0 && opening.x + opening.width < PHONE.viewport.width, "the opening is out of sight");
    await page.locator('[data-more~="left"]').waitFor();

    await player.button("More options").tap();
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [900, 400],
    ]) {
      await page.setViewportSize({ width, height });
      const overflowing = () =>
        [...document.querySelectorAll("html, #play .panel, #play .bar, #setup, #remark")]
          .filter((box) => box.scrollWidth > box.clientWidth)
          .map((box) => box.className);
      await eventually(async () => assert.deepEqual(await page.evaluate(overflowing), []));
      assert.ok((await page.locator("#field").boundingBox()).height < height);
    }
  },
  PHONE,
);

scenario(
  "the theme follows the system until one is picked",
  async (player) => {
    const { page } = player;
    const theme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
    await player.open();
    assert.equal(await theme(), "dark");
    await page.locator(".monaco-editor.vs-dark").waitFor();
    await player.button("Switch to the light theme").click();
    await page.reload();
    await page.locator(".monaco-editor.vs").waitFor();
    assert.equal(await theme(), "light");
  },
  { colorScheme: "dark" },
);

const oddsShown = (player) =>
  player.page
    .locator("[data-odds]")
    .evaluateAll((cells) => Object.fromEntries(cells.map(({ dataset }) => [dataset.cell, dataset.odds])));

async function winByHints(player) {
  while ((await player.page.getByRole("status").innerText()) === "Playing") {
    await player.press("Hint");
    const cell = await player.page.locator("[data-hint]").getAttribute("data-cell");
    await player.sees("#message", new RegExp(`^${cell} is safe: \\w`));
    await player.click(cell);
  }
  await player.seesStatus(/won/);
}
