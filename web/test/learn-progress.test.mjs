// The Learn view keeps track of the learner: the caret, the ticks, whose types are used, and the hints.
import assert from "node:assert/strict";
import { FIRST, isInSight, openWith, PASSES, read, SECOND, SMALL_PHONE, solutionOf, workOn } from "./learner.mjs";
import { scenario } from "./player.mjs";

/** From now on the compiler never answers about this lesson, as when a type runs away. Real ones end too soon. */
const runAwayIn = ({ page }, id) =>
  page.evaluate((id) => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (question) {
      const isStuck = question.input?.id === id && Object.values(question.input.work.files).join().includes("Endless");
      if (isStuck) window.ranAway = true;
      else postMessage.call(this, question);
    };
  }, id);

scenario("edits in another tab leave the caret with its text, in a file that is not on show too", async (player) => {
  const text = (above, below) => `${above}// top\n// the caret is here\n// bottom${below}`;
  await openWith(player, FIRST, workOn(FIRST, text("", "")));
  await player.caretFromEnd(" here\n// bottom".length);
  const other = await player.newTab();
  await other.open(`#lesson=${FIRST}`);

  await other.paste(text("// one\n", " line"));
  await player.seesCode("// bottom line");
  await player.page.keyboard.type(" still");
  await other.seesCode("// the caret is still here");

  await player.button("checks.ts").click();
  await other.paste(text("// one\n// two\n", " line").replace("is", "is still"));
  await player.button("exercise.ts").click();
  await player.seesCode("// two");
  await player.editor.getByRole("textbox").focus();
  await player.page.keyboard.type(" just");
  await player.seesCode("// the caret is still just here");
});

scenario("a lesson that is left before its check ends gains or loses its tick, after a reload too", async (player) => {
  await player.open(`#lesson=${FIRST}`);
  await player.outrun(async () => {
    await player.paste(solutionOf(FIRST));
    await player.button("Next").click();
    await player.sees("#text .title", /Patterns/);
  });
  await player.sees("#progress-text", /^1 of/);

  await player.button("Previous").click();
  await player.sees("#verdict", PASSES);
  await player.page.evaluate(() => Object.assign(window, { held: [] }) && undefined);
  await player.editor.getByRole("textbox").focus();
  await player.page.keyboard.press("ControlOrMeta+A");
  await player.page.keyboard.type("// gone");
  await player.button("Next").click();
  await player.sees("#text .title", /Patterns/);
  await player.reload();
  await player.sees("#progress-text", /^0 of/);
});

scenario("My own types stays ticked, takes in each lesson that passes, and says how many it has", async (player) => {
  const box = player.page.getByLabel("My own types");
  await player.open(`#lesson=${FIRST}`);
  await box.check();
  await player.sees("#own-lessons", /once a lesson passes/);
  await player.reload();
  assert.ok(await box.isChecked());

  await player.paste(solutionOf(FIRST));
  await player.sees("#own-lessons", /from 1 lesson\)/);
  await player.button("Next lesson").click();
  await player.sees("#verdict", /^0 of/);
  await player.paste(solutionOf(SECOND));
  await player.sees("#own-lessons", /from 2 lessons/);
  await player.button("parts.ts").click();
  await player.seesCode(`${SECOND}/exercise.js`);

  await box.uncheck();
  await player.seesCode(`${SECOND}/solution.js`);
  await player.sees("#own-lessons", /^$/);
});

scenario("stopping an earlier lesson's runaway type names that lesson", async (player) => {
  const parts = read("parts.ts").replace(`${FIRST}/solution`, `${FIRST}/exercise`);
  const work = { ...workOn(FIRST), ...workOn(SECOND), "/lessons/parts.ts": parts };
  await openWith(player, FIRST, { ...work, passed: `${FIRST} ${SECOND}` });
  await runAwayIn(player, FIRST);
  await runAwayIn(player, SECOND);
  await player.paste(`${solutionOf(FIRST)}// Endless`);
  await player.button("Next").click();
  await player.button("Stop the compiler").click();
  await player.sees("#culprit", /may be in your own lesson 1\. Literal/);
  await player.sees("#failures", /^The compiler was stopped before it had an answer\.$/);
  await player.sees("#progress-text", /^2 of/);
});

scenario("a runaway type in a lesson that was left does not keep the next from its verdict", async (player) => {
  await openWith(player, FIRST, { ...workOn(FIRST), ...workOn(SECOND), passed: FIRST });
  await runAwayIn(player, FIRST);
  await player.paste(`${solutionOf(FIRST)}// Endless`);
  await player.page.waitForFunction(() => window.ranAway);
  await player.button("Next").click();
  await player.button("Stop checking lesson 1").click();
  await player.sees("#notice", /lesson 1 was stopped/);
  await player.sees("#verdict", PASSES);
  await player.sees("#lessons option:first-child", /conditions$/);
});

scenario("hints stay while a helper has an error, and after a reload", async (player) => {
  await player.open(`#lesson=${FIRST}`);
  await player.paste(solutionOf(FIRST).replace('Left extends Right ? "0" : "1"', '"0"'));
  await player.sees("#failures", /XorBit/);
  await player.button("Hint").click();
  await player.caretFromEnd(0);
  await player.page.keyboard.type("type Helper = Nowhere;");
  await player.sees("#failures", /Nowhere/);
  await player.sees("#hints", /XorBit, hint 1/);
  await player.button("Hint").click();

  await player.paste(solutionOf(FIRST).replace('Left extends Right ? "0" : "1"', "Helper; type Helper = Nowhere"));
  await player.reload();
  await player.sees("#hints", /XorBit, hint 1.*XorBit, hint 2/s);
});

scenario("the hints and the first failing checks can be those of any type", async (player) => {
  await player.open("#lesson=26-challenges");
  await player.page.getByLabel("The type to work on").selectOption("RevealWrapped");
  await player.sees("#failures", /^Picture<RevealWrapped/);
  await player.button("Hint").click();
  await player.sees("#hints", /^RevealWrapped, hint 1/);
});

scenario(
  "on a phone every file's tab is whole",
  async (player) => {
    await player.open("#lesson=20-cost");
    await player.page.locator("#work").evaluate((work) => work.scrollIntoView());
    const tabs = await player.page.locator("#files button").all();
    assert.ok(tabs.length > 6);
    for (const tab of tabs) assert.ok(await isInSight(tab), await tab.textContent());
    assert.equal(await player.page.evaluate(() => document.documentElement.scrollWidth), 320);
  },
  SMALL_PHONE,
);
