// The board plays what the player meant, and the page says what it does.
import assert from "node:assert/strict";
import { PHONE } from "./browser.mjs";
import { eventually, SMALL, scenario } from "./player.mjs";

const FLAG = { button: "right" };

scenario("the mouse", async (player, t) => {
  const { mouse } = player.page;
  async function dragOut(name, pixels) {
    const { x, y, width } = await player.cell(name).boundingBox();
    await mouse.move(x + width - 3, y + 20);
    await mouse.down();
    await mouse.move(x + width + pixels, y + 20);
    await mouse.up();
  }

  await t.test("a press that slips is played where it began, and one that is dragged away is not", async () => {
    await player.openGame(SMALL, "a4");
    await dragOut("a1", 30);
    await dragOut("c1", 4);
    await player.seesMoves("a4 c1");
  });

  await t.test("a double click reveals and does not chord, however soon the board is drawn", async () => {
    await player.openGame(SMALL, "a4 !a2");
    await player.click("b1");
    await mouse.down({ clickCount: 2 });
    await mouse.up({ clickCount: 2 });
    await player.click("d1", FLAG);
    await player.seesMoves("a4 !a2 b1 !d1");
  });

  await t.test("nor is a cell chorded that an earlier click has opened unseen", async () => {
    await player.openGame(SMALL, "");
    await player.outrun(async () => {
      for (const name of ["a4", "b2", "b1"]) await player.cell(name).click();
    });
    await player.seesMoves("a4 b1");
  });

  await t.test("the middle button chords, and so do both together, but neither reveals", async () => {
    await player.openGame(SMALL, "a4 !a1");
    await player.click("d1", { button: "middle" });
    await player.click("a2", { button: "middle" });
    for (const [name, order] of [
      ["d1", ["left", "right"]],
      ["d2", ["left", "right"]],
      ["b2", ["right", "left"]],
    ]) {
      await player.cell(name).hover();
      for (const button of order) await mouse.down({ button });
      for (const button of order) await mouse.up({ button });
    }
    await player.seesMoves("a4 !a1 +a2 +d2 +b2");
  });
});

scenario("marks and messages", async (player, t) => {
  const { page } = player;

  await t.test("flag mode says so, and still opens a hinted cell", async () => {
    await player.openGame(SMALL, "a4 b1");
    await player.press("Flag mode");
    await player.sees("#message", /^Flag mode: click to flag/);
    await player.press("Hint");
    await player.click("c1");
    await player.seesStatus(/won/);
    await player.press("Flag mode");
  });

  await t.test("a position's hinted cell is not flagged, and the notice goes with the next move", async () => {
    await player.openGame('{ position: ["###", "121"]; mines: 2 }');
    await player.press("Hint");
    await player.click("b1");
    await player.sees("#notice", /b1 was not played. Nobody knows/);
    await player.click("a1");
    await player.seesMoves("!a1");
    await player.sees("#notice", /^$/);
  });

  await t.test("a flag keeps its icon under the odds, and another board is never painted with them", async () => {
    await player.openGame(SMALL, "a4 !b1");
    await player.press("Odds");
    assert.notEqual(await player.cell("b1").evaluate((cell) => getComputedStyle(cell, "::before").display), "none");
    await page.evaluate(() => {
      window.painted = new Set();
      const note = () => window.painted.add(document.querySelector("[data-cell=a1]").dataset.odds);
      new MutationObserver(note).observe(document.querySelector("[data-cell=a4]"), { attributes: true });
    });
    await player.openGame('{ layout: ["....", "....", "....", "...*"] }');
    assert.deepEqual(await page.evaluate(() => [...window.painted]), [undefined, "6"]);
    await player.press("Odds");
  });

  await t.test("a board a little wider than its panel opens at column a", async () => {
    await player.openGame("{ width: 48; height: 20; mines: 100 }");
    await page.locator('[data-more="right"]').waitFor();
  });

  await t.test("a refused paste does not pass on its mine total", async () => {
    await player.button("Paste").click();
    await page.getByLabel("Board or position").fill("###\n121");
    await page.getByLabel("Mine total").fill("3");
    await player.button("Open").click();
    await page.locator("#paste-fault").waitFor();
    await page.getByLabel("Board or position").fill("####\n1100");
    assert.equal(await page.getByLabel("Mine total").inputValue(), "");
    await page.keyboard.press("Escape");
  });

  await t.test("a click after a typed width opens the new board", async () => {
    await player.openGame("{ width: 8; height: 8; mines: 20 }", "a1");
    await page.getByLabel("Width").fill("12");
    await player.cell("h8").click({ delay: 600 });
    await player.seesMoves("h8");
    await player.seesCode("width: 12");
  });

  await t.test("New game keeps a typed seed, once", async () => {
    await page.getByLabel("Seed").fill("mine");
    await player.press("New game");
    await player.seesCode('seed: "mine"');
    await player.press("New game");
    assert.match(await page.getByLabel("Seed").inputValue(), /^\d+$/);
  });

  await t.test("on the Daily a level leads to its Daily, and any other change says that it leaves", async () => {
    await player.press("Daily");
    await page.getByLabel("Level").selectOption("intermediate");
    await player.seesMoves("h8");
    await player.settled();
    await page.getByLabel("No guessing").uncheck();
    await player.sees("#notice", /ordinary game/);
  });
});

scenario(
  "on a phone the board scrolls only to what is asked for, and messages stay in sight",
  async (player) => {
    const { page } = player;
    const field = page.locator("#field");
    const scrolled = () => field.evaluate(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
    const isInSight = async (locator) => {
      const { x, y, width, height } = await locator.boundingBox();
      return x >= 0 && x + width <= PHONE.viewport.width && y + height <= PHONE.viewport.height + 1;
    };
    await player.openGame('{ level: "expert"; seed: 42 }', "o8");
    await field.evaluate((box) => box.scrollTo(0, 0));
    await player.press("Hint");
    assert.ok(await isInSight(page.locator("[data-hint]")));

    await field.evaluate((box) => box.scrollTo(2000, 2000));
    const panned = await scrolled();
    await player.button("Flag mode").tap();
    await player.cell("ac14").tap();
    await player.seesMoves("o8 !ac14");
    await player.press("Odds");
    assert.deepEqual(await scrolled(), panned);

    await field.evaluate((box) => box.scrollTo(0, 0));
    await player.press("Undo");
    assert.ok(await isInSight(page.locator('[data-cell="ac14"][data-cursor]')));

    await player.button("More options").tap();
    await eventually(async () => assert.ok(await isInSight(page.locator("#remark"))));
  },
  PHONE,
);
