import assert from "node:assert/strict";
import { FIRST, ids, isInSight, openWith, PASSES, read, SMALL_PHONE, solutionOf, workOn } from "./learner.mjs";
import { eventually, scenario } from "./player.mjs";

const [FLOOD, STRINGS, GAME] = ["12-flood", "13-strings", "17-your-game"];

/** The cells of a picture, a string for each row. */
const seesPicture = ({ page }, name, expected) =>
  eventually(async () => {
    const rows = await page.locator(`[data-name="${name}"] tr:has([data-symbol])`).allTextContents();
    assert.deepEqual(
      rows.map((row) => row.slice(1)),
      expected,
    );
  });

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
  await player.sees("#verdict", PASSES);
  await player.button("Next lesson").click();
  await page.waitForURL(new RegExp(ids[1]));

  await page.reload();
  await player.sees("#progress-text", new RegExp(`^1 of ${ids.length} done`));
  await player.button("Previous").click();
  await player.sees("#verdict", PASSES);
  await player.button("Reset").click();
  await player.sees("#progress-text", /^0 of/);
});

scenario("the work that a release stored opens whole, every lesson passes, and the new ones follow", async (player) => {
  const [released, added] = [ids.slice(0, 27), ids.slice(27)];
  await openWith(player, FIRST, {
    ...Object.assign({}, ...released.map((id) => workOn(id))),
    "/lessons/parts.ts": read("parts.ts").replaceAll("/solution.js", "/exercise.js"),
    [`earlier:/lessons/${FIRST}/exercise.ts`]: '["// my first try"]',
    passed: released.join(" "),
    route: "full",
  });
  await player.sees("#progress-text", new RegExp(`^27 of ${ids.length} done`));
  assert.ok(await player.page.getByLabel("My own types").isChecked());
  assert.ok(await player.button("Earlier version").isVisible());

  for (const id of ids) {
    await eventually(async () => assert.equal(await player.page.locator("#lessons").inputValue(), id));
    if (added.includes(id)) {
      await player.sees("#verdict", /^\d+ of \d+ checks pass/);
      await player.paste(solutionOf(id));
    }
    await player.sees("#verdict", PASSES);
    assert.equal(await player.page.locator('[data-name="Board"]').count(), 1, id);
    if (id !== ids.at(-1)) await player.button("Next lesson").click();
  }
  await player.sees("#progress-text", new RegExp(`^${ids.length} of ${ids.length} done`));
});

scenario("a link in a lesson opens the engine's source", async (player) => {
  await player.open(`#lesson=${ids[0]}`);
  await player.page.locator("#text .link").first().click();
  await player.sees("#source", /^src\/.*\.ts\s[\s\S]*export type/);
  await player.button("Close").click();
  assert.equal(await player.page.getByRole("dialog").count(), 0);
});

scenario("a link to no lesson gets a message, and the first lesson", async (player) => {
  await player.open("#lesson=99-nothing");
  await player.sees("#notice", /does not have/);
  assert.equal(await player.page.getByLabel("Lesson", { exact: true }).inputValue(), ids[0]);
});

scenario("the board and each Try are drawn from the learner's types", async (player) => {
  await player.open(`#lesson=${FIRST}`);
  await seesPicture(player, "Board", ["????", "????", "????", "????"]);
  await player.paste(`${solutionOf(FIRST)}type TryBit = Flip<"0">;\ntype TryGrid = [[ToggleFlag<"#">, 1], [2, "#"]];`);
  await seesPicture(player, "Board", ["#F#F", "####", "##F#", "##FF"]);
  await seesPicture(player, "TryGrid", ["F1", "2#"]);
  await player.sees("#pictures", /TryBit = "1"/);

  await player.paste(`${solutionOf(FIRST)}type Slip<Bit> = Bit === "0" ? 1 : 0;`);
  await player.sees("#failures", /A type has no ===\. Ask with extends/);
});

scenario("the short route skips the random numbers, and is remembered", async (player) => {
  const { page } = player;
  await player.open("#lesson=04-numbers");
  await page.getByLabel("Route").selectOption("short");
  await page.reload();
  await player.button("Next").click();
  await page.waitForURL(/lesson=08-/);
  await page.getByLabel("Route").selectOption("full");
  await player.button("Previous").click();
  await page.waitForURL(/lesson=07-/);
});

scenario(
  "an edit takes the verdict back at once, and a misspelt name is reported without the checks",
  async (player) => {
    const tried = `import type { FilledGrid } from "../parts.js"; type Try = Flood<[], FilledGrid<8, "#">, [[0, 0]]>;`;
    await openWith(player, FLOOD, { ...workOn(FLOOD), passed: FLOOD });
    await player.sees("#verdict", PASSES);
    await player.outrun(async () => {
      await player.paste(solutionOf(FLOOD).replace("...Spread<", "...Spred<") + tried);
      await player.sees("#verdict", /^Checking…$/);
      assert.ok(await player.button("Next lesson").isDisabled());
    });
    await player.sees("#failures", /^exercise\.ts, line \d+: Cannot find name 'Spred'[^\n]*$/);
  },
);

scenario("one's own lesson that breaks a later one is named, with a way back", async (player) => {
  // It passes its own checks, where no word is "c1".
  const faulty = solutionOf(STRINGS).replace('Word extends ""', 'Word extends "" | "c1"');
  const work = { ...workOn(FIRST), ...workOn(STRINGS, faulty), ...workOn(GAME) };
  await openWith(player, GAME, { ...work, passed: `${FIRST} ${STRINGS} ${GAME}` });
  await player.sees("#verdict", PASSES);
  await player.sees('[data-name="Small"]', /status playing/);

  await player.page.getByLabel("My own types").check();
  await player.sees("#culprit", /Your own lesson 13\. .* breaks this one/);
  await player.button("Use lesson 13's solution").click();
  await player.sees("#verdict", PASSES);
  await player.sees("#culprit", /^$/);
  await player.button("parts.ts").click();
  await player.seesCode(`${FIRST}/exercise.js`);
});

scenario("a closing quote offers no completion, and an opening one still does", async (player) => {
  const { page } = player;
  await openWith(player, FIRST, workOn(FIRST, 'type Flip<Value extends "yes" | "no"> = Value;\n'));
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (question) {
      const listen = ({ data }) => Object.assign(window, { offered: data.answer.map(({ name }) => name) });
      if (question.input?.trigger) this.addEventListener("message", listen, { once: true });
      postMessage.call(this, question);
    };
  });
  const offered = (names) => eventually(async () => assert.deepEqual(await page.evaluate(() => window.offered), names));

  await player.caretFromEnd(0);
  await page.keyboard.type('type Try = Flip<"');
  await offered(["yes", "no"]);
  await page.keyboard.type('no"');
  await offered([]);
  await page.keyboard.press("Enter");
  await page.keyboard.type(">");
  await player.seesCode('type Try = Flip<"no">');
});

scenario("each file keeps its place while another is shown", async (player) => {
  await openWith(player, FIRST, workOn(FIRST, `${"\n".repeat(80)}// the end`));
  await player.caretFromEnd(4);
  await player.button("checks.ts").click();
  await player.seesCode("export type Checks");
  await player.button("exercise.ts").click();
  await player.seesCode("// the end");
  await player.editor.getByRole("textbox").focus();
  await player.page.keyboard.type(" very");
  await player.seesCode("// the very end");
});

scenario("a reload just after typing loses no key", async (player) => {
  await player.open(`#lesson=${FIRST}`);
  await player.caretFromEnd(0);
  await player.page.keyboard.type("// latest");
  await player.page.reload();
  await player.caretFromEnd(0);
  await player.seesCode("// latest");
});

scenario("a lesson solved in one tab is there to type on in another", async (player) => {
  const other = await player.newTab();
  await other.open(`#lesson=${FIRST}`);
  await player.open(`#lesson=${FIRST}`);
  await player.paste(solutionOf(FIRST));
  await other.sees("#verdict", PASSES);
  await other.caretFromEnd(0);
  await other.page.keyboard.type("// more");
  await player.page.reload();
  await player.sees("#verdict", PASSES);
  await player.caretFromEnd(0);
  await player.seesCode("// more");
});

scenario("a tab that missed another's work keeps both, and says so", async (player) => {
  await player.open(`#lesson=${FIRST}`);
  // A page hears nothing of its own writes, as a sleeping tab hears nothing of another's.
  await player.page.evaluate(
    ([[key, text]]) => localStorage.setItem(`typesweeper:${key}`, text),
    Object.entries(workOn(FIRST)),
  );
  await player.caretFromEnd(0);
  await player.page.keyboard.type("// typed here");
  await player.sees("#notice", /also changed in another tab/);
  await player.button("Show the other").click();
  await player.sees("#verdict", PASSES);
  await player.button("Earlier version").click();
  await player.caretFromEnd(0);
  await player.seesCode("// typed here");
});

scenario(
  "on a phone a reset shows its way back, after a reload too",
  async (player) => {
    await openWith(player, FIRST, workOn(FIRST));
    await player.button("Reset").tap();
    await player.sees("#verdict", /^0 of/);
    assert.ok(await isInSight(player.button("Undo reset")));
    await player.page.reload();
    await player.button("Undo reset").tap();
    await player.sees("#verdict", PASSES);
  },
  SMALL_PHONE,
);

scenario(
  "with the storage full there is a warning, no lesson counts as done, and no reset loses work",
  async (player) => {
    await player.open(`#lesson=${FIRST}`);
    await player.page.evaluate(() => {
      // Leaves room for a lesson's name, but not for its text.
      localStorage.spare = "x".repeat(200);
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {}
      }
      localStorage.removeItem("spare");
    });
    await player.paste(solutionOf(FIRST));
    await player.sees("#verdict", PASSES);
    await player.sees("#notice", /not being saved/);
    await player.sees("#progress-text", /^0 of/);
    await player.button("Reset").click();
    await player.sees("#notice", /left as it is/);
    await player.sees("#verdict", PASSES);
  },
);

scenario(
  "on a phone a finger on the editor scrolls the page or sets the caret, and a new hint is in sight",
  async (player) => {
    const { page } = player;
    await player.open(`#lesson=${FIRST}`);
    await player.editor.getByText("Bit", { exact: true }).first().tap();
    await page.keyboard.type("x");
    await player.sees("#failures", /Cannot find name 'Bit'/);
    await page.keyboard.press("Backspace");
    await player.sees("#verdict", /^0 of/);

    await player.editor.evaluate((editor) => editor.scrollIntoView());
    const before = await page.evaluate(() => scrollY);
    const screen = await page.context().newCDPSession(page);
    const touch = (type, y) => screen.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 200, y }] : [] });
    await touch("touchStart", 200);
    for (const y of [250, 300, 350, 400]) await touch("touchMove", y);
    await eventually(async () => assert.ok((await page.evaluate(() => scrollY)) < before - 100));
    // The page coasts on after a swipe. A finger would stop it, but the clicks below are a script's.
    await page.evaluate(() => addEventListener("scrollend", () => Object.assign(window, { atRest: true })));
    await touch("touchEnd");
    await page.waitForFunction(() => window.atRest);

    for (const count of [1, 2]) {
      await player.button("Hint").evaluate((button) => {
        button.scrollIntoView({ block: "end" });
        button.click();
      });
      assert.ok(await isInSight(page.locator(`#hints > :nth-child(${count})`)));
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  },
  SMALL_PHONE,
);
