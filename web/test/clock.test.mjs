import assert from "node:assert/strict";
import { scenario } from "./player.mjs";

/** With each of these seeds the mine is in the middle, so a1 and then c1 win. */
const SEEDS = [2, 4, 7, 8, 9, 10, 12, 16];

scenario("the clock times a game, and only an unaided win on a new board is a record", async (player, t) => {
  const { page } = player;
  const row = (seed) => `{ width: 3; height: 1; mines: 1; firstClick: "safe"; seed: ${seed} }`;
  const seeds = [...SEEDS];
  async function begin() {
    await player.openGame(row(seeds.pop()));
    await player.click("a1");
  }

  await t.test("a record, which outlasts a reload, as the running clock does", async () => {
    await begin();
    await player.sees("#time", /^0:0[2-9]|^0:[1-5]/);
    await player.reload();
    assert.doesNotMatch(await page.locator("#time").innerText(), /^0:0[01]/);
    await player.click("c1");
    await player.sees("#message", /^Time [\d.]+ s: your best on 3×1 with 1 mine\./);
    await page.getByTitle("Best times").click();
    await player.sees("#best-times", /^3×1 with 1 mine\s+[\d.]+ s/);
    await page.keyboard.press("Escape");
  });

  for (const [name, milliseconds, standing] of [
    ["a slower win leaves the record", 1, /your best on 3×1 with 1 mine is 0\.0 s/],
    ["a quicker win takes it", 86_400_000, /your best on 3×1 with 1 mine\./],
  ]) {
    await t.test(name, async () => {
      const best = JSON.stringify({ milliseconds, time: 1 });
      await page.evaluate((text) => localStorage.setItem("typesweeper:best:3×1 with 1 mine", text), best);
      await begin();
      await player.click("c1");
      await player.sees("#message", standing);
    });
  }

  const helps = {
    "a hint was shown": () => player.press("Hint"),
    "the odds were shown": () => player.press("Odds").then(() => player.press("Odds")),
    "a move was undone": () => player.click("b1").then(() => player.press("Undo")),
    "a sweep was used": () => player.press("Sweep"),
    "this board was played before": async () => {
      await player.click("c1");
      await player.openGame(row(SEEDS[seeds.length]));
      await player.click("a1");
    },
  };
  for (const [reason, help] of Object.entries(helps)) {
    await t.test(`none where ${reason}`, async () => {
      await begin();
      await help();
      await player.click("c1");
      await player.sees("#message", new RegExp(`no record, since ${reason}`));
    });
  }
});
