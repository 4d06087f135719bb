// Every input counts once, in order, against the game as it will then be.
import assert from "node:assert/strict";
import { PHONE } from "./browser.mjs";
import { SMALL, scenario } from "./player.mjs";

const FLAG = { button: "right" };

scenario("inputs that outrun the compiler each meet the game as the earlier ones left it", async (player, t) => {
  const { page } = player;
  const click = (name, options) => player.cell(name).click(options);

  await t.test("a number is clicked, its last mine flagged, and it is clicked again", async () => {
    await player.openGame(SMALL, "a4");
    await player.outrun(async () => {
      await click("a2");
      await click("a1", FLAG);
      await click("a2");
    });
    await player.seesMoves("a4 +a2 !a1 +a2");
    assert.equal((await player.rows())[0], "F1##");
  });

  await t.test("undo takes back one of two flags, from the board and from the editor", async () => {
    for (const inEditor of [false, true]) {
      await player.openGame(SMALL, "a4");
      await player.outrun(async () => {
        await click("a1", FLAG);
        await click("d1", FLAG);
        if (inEditor) await player.caretFromEnd(0);
        await page.keyboard.press("ControlOrMeta+Z");
      });
      await player.seesMoves("a4 !a1");
    }
  });

  await t.test("a hint is about the board after the moves before it", async () => {
    await player.openGame(SMALL, "");
    await player.outrun(async () => {
      await click("a4");
      await click("b1");
      await player.button("Hint").click();
    });
    await player.sees("#message", /^c1 is safe/);
  });

  await t.test("a click after Undo, or after Play again, is played", async () => {
    await player.openGame(SMALL, "a4 a1");
    await player.outrun(async () => {
      await player.button("Undo").click();
      await click("b1");
    });
    await player.seesMoves("a4 b1");

    await player.openGame("{ width: 3; height: 3; mines: 8 }", "a1");
    await player.outrun(async () => {
      await player.button("Play again").click();
      await click("c3");
    });
    await player.seesMoves("c3");
  });

  await t.test("a click on the old board does not go into a game of another size", async () => {
    await player.openGame("{ width: 5; height: 9; mines: 3 }", "");
    await player.outrun(async () => {
      await page.getByLabel("Height").fill("4");
      await click("a9");
    });
    assert.deepEqual(await player.rows(), Array(4).fill("#####"));
    await player.seesMoves("");
  });

  await t.test("a click after the end is no move, and leaves nothing to redo", async () => {
    await player.openGame(SMALL, "a4 b1");
    await player.outrun(async () => {
      await click("c1");
      await click("a1");
    });
    await player.seesStatus(/won/);
    await player.seesMoves("a4 b1 c1");
    assert.ok(await player.button("Redo").isDisabled());
  });

  await t.test("the controls are not set back by an answer to older text", async () => {
    await player.outrun(async () => {
      await page.getByLabel("Level").selectOption("intermediate");
      await page.getByLabel("Level").selectOption("easy");
    });
    assert.equal((await player.rows()).length, 5);
    assert.equal(await page.getByLabel("Level").inputValue(), "easy");
  });

  await t.test("a context menu and the click that Safari sends after it are one gesture", async () => {
    await player.openGame(SMALL, "a4 !a1");
    for (const type of ["pointerdown", "mousedown", "contextmenu", "mouseup", "click"]) {
      await player.cell("a1").dispatchEvent(type, { pointerType: "mouse", ctrlKey: true });
    }
    await player.settled();
    await player.seesMoves("a4 !a1 !a1");
  });

  await t.test("a move that may be half typed waits, and shows no mine", async () => {
    await player.openGame(`{ layout: ${JSON.stringify(["*.", ...Array(9).fill(".."), "**", ".."])} }`, "");
    await player.caretFromEnd('">;\n'.length);
    await page.keyboard.type("a1");
    await player.sees("#message", /^a1… is played once/);
    await player.seesStatus(/Ready/);
    await player.editor.getByText("Game", { exact: true }).hover();
    await player.sees(".monaco-hover:visible", /status: "ready"/);
    await page.keyboard.type("2");
    await player.seesStatus(/Playing/);
    assert.equal((await player.rows())[11], "2#");
    await page.keyboard.type(" b1");
    await player.sees("#message", /^b1…/);
    await page.keyboard.press("Tab");
    await player.cell("b1").getByText("1").waitFor();
  });
});

scenario(
  "a finger that holds a cell never reveals it, however it drifts",
  async (player) => {
    const { page } = player;
    await player.openGame(SMALL, "a4");
    const screen = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const { x, y } = await player.cell("a1").boundingBox();
    await touch("touchStart", [{ x: x + 9, y: y + 9 }]);
    await touch("touchMove", [{ x: x + 21, y: y + 9 }]);
    await page.getByRole("gridcell", { name: "a1, flagged" }).waitFor();
    await touch("touchEnd", []);

    // Some browsers send a click even after a long slide.
    await player.cell("d1").evaluate(async (cell) => {
      const send = (type, clientX) =>
        cell.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: "touch", clientX }));
      send("pointerdown", 0);
      send("pointermove", 25);
      await new Promise((resolve) => setTimeout(resolve, 450));
      send("pointerup", 25);
      send("click", 25);
    });
    await player.cell("b1").tap();
    await player.seesMoves("a4 !a1 b1");
  },
  PHONE,
);
