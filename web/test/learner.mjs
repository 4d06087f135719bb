// What the tests of the Learn view share.
import { readdirSync, readFileSync } from "node:fs";
import { PHONE } from "./browser.mjs";

const folder = new URL("../../lessons/", import.meta.url);
export const ids = readdirSync(folder).filter((name) => /^\d\d-/.test(name));
export const read = (path) => readFileSync(new URL(path, folder), "utf8");
export const solutionOf = (id) => read(`${id}/solution.ts`);

export const [FIRST, SECOND] = ids;
export const PASSES = /^All \d+ checks pass/;
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

/** Opens a lesson in a browser that holds this from an earlier visit. The keys are those of the first release. */
export async function openWith(player, id, stored) {
  await player.page.goto(`${player.home}licenses.txt`);
  await player.page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(`typesweeper:${key}`, value);
  }, Object.entries(stored));
  await player.open(`#lesson=${id}`);
}

export const workOn = (id, text = solutionOf(id)) => ({ [`/lessons/${id}/exercise.ts`]: text });

/** Whether all of an element is in the window, with nothing over its middle. */
export const isInSight = (locator) =>
  locator.evaluate((target) => {
    const { top, bottom, left, right } = target.getBoundingClientRect();
    const middle = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return top >= 0 && Math.floor(bottom) <= innerHeight && left >= 0 && right <= innerWidth && target.contains(middle);
  });
