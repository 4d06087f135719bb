import assert from "node:assert/strict";
import { linkOf } from "./browser.mjs";
import { fileOf, SMALL, scenario } from "./player.mjs";

/** Clicks in one turn of the event loop, so that no answer can come between them. */
const clickAtOnce = (player, cells, type = "click") =>
  player.page.evaluate(
    ([names, event]) => {
      for (const name of names) {
        document.querySelector(`[data-cell="${name}"]`).dispatchEvent(new MouseEvent(event, { bubbles: true }));
      }
    },
    [cells, type],
  );

/** A game whose moves take many minutes to work out: every pair of two large unions is compared, with no limit to stop it. */
const RUNAWAY = `import type { Minesweeper } from "typesweeper";
type Digit = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;
type Many = \`\${Digit}\${Digit}\${Digit}\${Digit}\`;
type Patterns<Mark extends string> = \`\${Many}\${Mark}\${string}\`;
type Slow<Mark extends string> = Patterns<Mark> | \`\${Many}\${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}\`;
type Moves = ${Array.from({ length: 40 }, (_, mark) => `Slow<"x${mark}">`).join(" | ")};
export type Game = Minesweeper<${SMALL}, Moves>;
`;

scenario("fast clicks on Expert are all kept, in order, and each can be undone", async (player) => {
  await player.open(linkOf(fileOf('{ level: "expert"; seed: 1 }')));
  const cells = Array.from({ length: 16 }, (_, y) => `ad${y + 1}`);
  await clickAtOnce(player, cells.slice(0, 8), "contextmenu");
  for (const cell of cells.slice(8)) await player.cell(cell).click({ button: "right" });
  await player.settled();
  assert.deepEqual(await player.rows(), Array(16).fill(`${"#".repeat(29)}F`));
  await player.seesCode(`"!${cells.join(" !")}"`);

  await player.button("Undo").click({ clickCount: 10 });
  await player.settled();
  assert.equal(await player.page.locator("#mines-left").innerText(), "93");
  await player.click("o8");
  await player.seesStatus(/Playing/);
  await player.sees("#mirror", /agrees/);
});

scenario("an answer to older text is never drawn", async (player) => {
  const { page } = player;
  await player.open(linkOf(fileOf(SMALL)));
  // Expert is asked for, and is on its way when Easy replaces it.
  const sizesDrawn = await page.evaluate(async () => {
    const [level, board] = ["level", "board"].map((id) => document.getElementById(id));
    for (const value of ["expert", "easy"]) {
      level.value = value;
      level.dispatchEvent(new Event("change", { bubbles: true }));
    }
    await new Promise((resolve) => new MutationObserver(resolve).observe(board, { childList: true }));
    return board.querySelectorAll("[data-cell]").length;
  });
  assert.equal(sizesDrawn, 25);
});

scenario("clicks that come after the end, before it is drawn, are dropped", async (player) => {
  await player.open(linkOf(fileOf(SMALL, "a4")));
  await clickAtOnce(player, ["a1", "a1", "b1", "c1"]);
  await player.seesStatus(/lost/);
  await player.seesCode('"a4 a1">');
  await player.sees("#message", /That was a mine/);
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
  await stop.click();
  await player.sees("#message", /was stopped\./);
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
