// Work is never lost.
import assert from "node:assert/strict";
import { eventually, fileOf, SMALL, scenario, textIn } from "./player.mjs";

const FLAG = { button: "right" };
const OTHER = '{ layout: ["*.", ".."] }';

async function recentTitles(player) {
  await player.button("Recent").click();
  const entries = await player.page.locator("#recent-games .opener").allTextContents();
  await player.page.keyboard.press("Escape");
  return entries.map((entry) => entry.replace(/[A-Z][a-z]{2} \d+, .*?· /, ": "));
}

scenario("one's own game outlasts a link, an old tab and the way back through history", async (player, t) => {
  const { page } = player;
  await player.openGame(SMALL, "a4");
  await player.click("a1", FLAG);
  const tab = await player.newTab();

  await t.test("someone's link does not take its place", async () => {
    await tab.openGame(OTHER, "b2");
    await tab.sees("#notice", /played last is kept/);
    await tab.open();
    await tab.seesMoves("a4 !a1");
  });

  await t.test("an old tab reloads as the game is now", async () => {
    await tab.click("d1", FLAG);
    await player.reload();
    await player.seesMoves("a4 !a1 !d1");
  });

  await t.test("two tabs that part keep a game each", async () => {
    await tab.click("b1");
    await tab.page.close();
    await player.click("a1", FLAG);
    await player.click("a1");
    assert.deepEqual(await recentTitles(player), [
      "Fixed layout, 4×4: lost, 5 moves",
      "Fixed layout, 4×4: playing, 4 moves",
    ]);
  });

  await t.test("after a reload, undo still takes moves back, and redo brings them again", async () => {
    await player.reload();
    await player.press("Undo");
    await player.seesStatus(/Playing/);
    await player.press("Undo");
    await player.seesMoves("a4 !a1 !d1");
    await player.press("Redo");
    await player.seesMoves("a4 !a1 !d1 !a1");
  });

  await t.test("Back, after Learn and Play, leads to the latest moves", async () => {
    await page.getByRole("link", { name: "Learn" }).click();
    await page.waitForURL(/#lesson=/);
    await page.getByRole("link", { name: "Play" }).click();
    await player.click("c1");
    await page.goBack();
    await page.locator("#learn").waitFor();
    await page.goBack();
    await eventually(() => assert.match(textIn(page.url()), /!a1 c1"/));
    await player.seesMoves("a4 !a1 !d1 !a1 c1");
  });
});

scenario("a game that is stored as plain text opens, and no edit or new game loses it", async (player, t) => {
  const { page } = player;
  const stored = `import type { Minesweeper } from "typesweeper";

// Hover Game to see the board. Add a move to play.
export type Game = Minesweeper<
  { level: "beginner"; seed: 42 },
  "e5 !e3"
>;
`;
  await page.goto(`${player.home}licenses.txt`);
  await page.evaluate((text) => localStorage.setItem("typesweeper:game", text), stored);
  await player.open();
  await player.seesCode(stored);
  await player.seesStatus(/Playing/);

  await t.test("an emptied file comes back", async () => {
    await player.caretFromEnd(0);
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.press("Delete");
    await player.sees("#message", /holds no game/);
    await player.reload();
    await player.seesCode(stored);
  });

  await t.test("Daily, pressed again, goes on with today's", async () => {
    await player.setToday(new Date(2031, 2, 4, 12));
    await player.press("Daily");
    const flagged = await page.locator('[data-symbol="#"]').first().getAttribute("data-cell");
    await player.click(flagged, FLAG);
    await player.press("Daily");
    await player.seesMoves(`e5 !${flagged}`);
    await player.press("New game");
    await player.press("New game");
    await player.press("Daily");
    await player.seesMoves(`e5 !${flagged}`);
  });

  await t.test("the list leads back, and keeps no game that was never played", async () => {
    assert.deepEqual(await recentTitles(player), [
      "Daily 2031-03-04, Beginner: playing, 2 moves",
      "Beginner, seed 42: playing, 2 moves",
    ]);
    await player.button("Recent").click();
    await page.getByRole("button", { name: /seed 42/ }).click();
    await player.seesCode(stored);
  });

  await t.test("a reload finds what was typed, though the address could not follow", async () => {
    await eventually(() => assert.equal(textIn(page.url()), stored));
    await page.evaluate(() => {
      history.replaceState = () => {
        throw new DOMException("Too many calls", "SecurityError");
      };
    });
    await player.caretFromEnd('"\n>;\n'.length);
    await page.keyboard.type(" !g4");
    await player.reload();
    await player.seesMoves("e5 !e3 !g4");
  });

  await t.test("its links open too", async () => {
    await player.open(
      "#game=eJxNjUEKwjAURPf_FGPW0oKoi1YFV7rxECkZNdA0IQ3RUnp3aRF0O495z7rgY0IaAjHiZjv2LzIwYsI9egc1o--mapGyxNVnRly0I5JHTyI9icbraAqcjYGG83mBodVDIXz_Isvt-F86CDCiZWZbQTV82K6bW7PZVNhuMK0FUNxh1eyVnGr5AFvDOrY",
    );
    await player.seesCode(stored.replace("!e3", "!b6"));
  });
});

scenario("the list and the way back act on a game as it is by now", async (player, t) => {
  const { page } = player;
  const stored = { text: fileOf(SMALL, "a4"), time: 1, summary: { title: "An old game", progress: "playing, 1 move" } };
  await page.goto(`${player.home}licenses.txt`);
  await page.evaluate((json) => localStorage.setItem("typesweeper:game:x1", json), JSON.stringify(stored));
  const tab = await player.newTab();
  await tab.open();
  await tab.seesMoves("a4");

  await t.test("Back to it", async () => {
    await player.openGame(OTHER, "b2");
    await tab.click("a1", FLAG);
    await player.press("Back to it");
    await player.seesMoves("a4 !a1");
  });

  await t.test("Remove and Restore", async () => {
    await player.button("Recent").click();
    await tab.click("d1", FLAG);
    await tab.page.close();
    await player.button("Remove").click();
    await player.button("Restore").click();
    await page.locator("#recent .opener").click();
    await player.seesMoves("a4 !a1 !d1");
  });

  await t.test("an undo and another move keep both ways, under one line", async () => {
    await player.press("Undo");
    await player.click("b1");
    await player.button("Recent").click();
    await player.sees("#recent-games summary", /^1 other version$/);
  });

  await t.test("a removed game stays removed", async () => {
    await player.button("Remove").click();
    await player.reload();
    assert.deepEqual(await recentTitles(player), []);
  });

  await t.test("a new seed in the text, or a held Backspace, leaves the game whole", async () => {
    await player.openGame('{ level: "easy"; seed: 1 }', "");
    for (const cell of ["a1", "b1", "c1"]) await player.click(cell, FLAG);
    await player.caretFromEnd('">;\n'.length);
    for (const _ of " !b1 !c1") await page.keyboard.press("Backspace");
    await player.caretFromEnd(' }, "!a1">;\n'.length);
    await page.keyboard.type("7");
    await page.keyboard.press("Tab");
    await player.settled();
    assert.deepEqual(await recentTitles(player), ["Easy, seed 17: ready, 1 move", "Easy, seed 1: ready, 3 moves"]);
  });

  await t.test("Daily does not go on with a friend's", async () => {
    await player.setToday(new Date(2031, 2, 4, 12));
    await player.openGame('{ level: "beginner"; seed: "2031-03-04"; noGuess: true }', "e5 !a1 !a2 !a3");
    await player.press("Undo");
    await player.press("Daily");
    await player.seesMoves("e5");
  });
});

scenario("full storage gets a warning that stays, and the address still holds the game", async (player) => {
  const { page } = player;
  await player.openGame(SMALL, "a4");
  await player.click("a1", FLAG);
  await page.evaluate(() => {
    for (let [key, size] = [0, 2 ** 22]; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  for (const cell of ["b1", "c1", "d1"]) await player.click(cell, FLAG);
  await player.sees("#notice", /not being saved/);
  await eventually(() => assert.equal(textIn(page.url()), fileOf(SMALL, "a4 !a1 !b1 !c1 !d1")));
  await player.reload();
  await player.seesMoves("a4 !a1 !b1 !c1 !d1");
  assert.equal(await player.button("Back to it").count(), 0);
});
