import assert from "node:assert/strict";
import { linkOf } from "./browser.mjs";
import { fileOf, SMALL, scenario } from "./player.mjs";

/** A game whose moves take many minutes to work out: every pair of two large unions is compared, with no limit to stop it. */
const RUNAWAY = `import type { Minesweeper } from "typesweeper";
type Digit = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;
type Many = \`\${Digit}\${Digit}\${Digit}\${Digit}\`;
type Patterns<Mark extends string> = \`\${Many}\${Mark}\${string}\`;
type Slow<Mark extends string> = Patterns<Mark> | \`\${Many}\${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}\`;
type Moves = ${Array.from({ length: 40 }, (_, mark) => `Slow<"x${mark}">`).join(" | ")};
export type Game = Minesweeper<${SMALL}, Moves>;
`;

scenario("a click on Expert costs the compiler a small part of what the whole game does", async (player) => {
  const cost = async () => {
    const [, count] = /([\d,]+) instantiations/.exec(await player.page.locator("#timing").innerText());
    return Number(count.replaceAll(",", ""));
  };
  await player.openGame('{ level: "expert"; seed: 1 }', `o8${" !a1".repeat(40)}`);
  const replay = await cost();
  for (const cell of ["ad1", "ad2"]) await player.click(cell, { button: "right" });
  await player.sees("#mines-left", /^97$/);
  assert.ok((await cost()) < replay / 5, `${await cost()} against ${replay}`);
  await player.sees("#mirror", /agrees/);
});

scenario("another type that runs away holds up no click, and its message stays", async (player) => {
  await player.open(linkOf(RUNAWAY.replace(", Moves>", ', "a4">')));
  await player.button("Stop the compiler").waitFor();
  await player.click("b1");
  assert.equal((await player.rows())[0], "#1##");
  await player.button("Stop the compiler").click();
  await player.sees("#notice", /rest of the file was not checked/);
  await player.click("a1", { button: "right" });
  assert.equal((await player.rows())[0], "F1##");
  await player.sees("#notice", /rest of the file was not checked/);
});

scenario("a runaway compiler is stopped by the button, by the next edit, or by the clock", async (player) => {
  const { page } = player;
  await page.clock.install();
  await player.open(linkOf(fileOf(SMALL, "a4")));
  const stop = player.button("Stop the compiler");
  const undo = async () => {
    await player.button("Undo").click();
    await player.settled();
    await player.seesStatus(/Playing/);
  };

  await player.paste(RUNAWAY);
  await player.cell("b1").click();
  await stop.click();
  await player.sees("#notice", /move on b1 was not played/);
  await player.sees("#message", /was stopped\. Change the text/);
  await undo();

  await player.button("Redo").click();
  await stop.waitFor();
  await undo();

  await player.button("Redo").click();
  await stop.waitFor();
  await page.clock.fastForward("01:00");
  await player.sees("#message", /stopped after 60 seconds/);
  await undo();
});

scenario("the page says that the compiler is loading, and when it cannot be loaded", async (player) => {
  const { page } = player;
  let cutOff;
  const connection = new Promise((resolve) => {
    cutOff = resolve;
  });
  await page.route("**/assets/worker-*.js", (route) => connection.then(() => route.abort()));
  await page.goto(player.home);
  await player.seesStatus(/Loading/);
  await player.seesCode("Minesweeper<");
  cutOff();
  await player.sees("#message", /could not be loaded/);
});
