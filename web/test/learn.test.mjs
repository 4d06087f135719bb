import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { scenario } from "./player.mjs";

const folder = new URL("../../lessons/", import.meta.url);
const ids = readdirSync(folder).filter((name) => /^\d\d-/.test(name));
const solutionOf = (id) => readFileSync(new URL(`${id}/solution.ts`, folder), "utf8");

scenario("a lesson shows what fails, gives hints, and stays solved after a reload", async (player) => {
  const { page } = player;
  await player.open("#lesson");
  await player.sees("#verdict", /^0 of \d+ checks pass/);
  await player.sees("#failures", /IsMine<"B">\s+expected true, got "TODO"/);
  await player.button("Hint").click();
  await player.sees("#hints", /IsMine, hint 1/);

  await player.paste(`${solutionOf(ids[0])}\ntype Slip = Nowhere;`);
  await player.sees("#failures", /exercise\.ts, line \d+: Cannot find name 'Nowhere'/);
  await player.paste(solutionOf(ids[0]));
  await player.sees("#verdict", /^All \d+ checks pass/);
  await player.button("Next lesson").click();
  await page.waitForURL(new RegExp(ids[1]));

  await page.reload();
  await player.sees("#progress-text", new RegExp(`^1 of ${ids.length} done`));
  await player.button("Previous").click();
  await player.sees("#verdict", /^All \d+ checks pass/);
  await player.button("Reset").click();
  await player.sees("#progress-text", /^0 of/);
});

scenario("every lesson fails as handed out, and passes with its solution", async (player) => {
  await player.open("#lesson");
  for (const id of ids) {
    await player.sees("#verdict", /^\d+ (of \d+ checks pass|error)/);
    await player.paste(solutionOf(id));
    await player.sees("#verdict", /^All \d+ checks pass/);
    if (id !== ids.at(-1)) await player.button("Next lesson").click();
  }
  await player.sees("#progress-text", new RegExp(`^${ids.length} of ${ids.length} done`));
});

scenario("a link in a lesson opens the engine's source", async (player) => {
  await player.open(`#lesson=${ids[0]}`);
  await player.page.locator("#text .link").first().click();
  await player.sees("dialog", /^src\/.*\.ts\s[\s\S]*export type/);
  await player.button("Close").click();
  assert.equal(await player.page.getByRole("dialog").count(), 0);
});

scenario("a link to no lesson gets a message, and the first lesson", async (player) => {
  await player.open("#lesson=99-nothing");
  await player.sees("#notice", /does not have/);
  assert.equal(await player.page.getByLabel("Lesson", { exact: true }).inputValue(), ids[0]);
});
