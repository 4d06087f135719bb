import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import lz from "lz-string";
import { standaloneText } from "../../dist/formats/standalone.js";
import { linkOf } from "./browser.mjs";
import { eventually, fileOf, SMALL, scenario, textIn } from "./player.mjs";

scenario("the game is in the address, and survives a reload and a visit to the lessons", async (player) => {
  const { page } = player;
  await player.open(linkOf(fileOf(SMALL, "a4")));
  await player.click("b1");
  const rows = await player.rows();
  assert.equal(rows[0], "#1##");
  await eventually(() => assert.equal(textIn(page.url()), fileOf(SMALL, "a4 b1")));

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  // As in Safari, the clipboard is open only while a click is handled.
  await page.evaluate(() => {
    for (const name of ["write", "writeText"]) {
      const write = navigator.clipboard[name].bind(navigator.clipboard);
      navigator.clipboard[name] = (data) =>
        window.event?.type === "click" ? write(data) : Promise.reject(new Error());
    }
  });
  await player.button("Copy link").click();
  await player.sees("#notice", /copied/);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());

  await page.getByRole("link", { name: "Learn" }).click();
  await page.waitForURL(/#lesson=/);
  await page.reload();
  await page.getByRole("link", { name: "Play" }).click();
  await player.seesRows(rows);

  await eventually(() => assert.match(page.url(), /#game=/));
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await player.seesRows(rows);
});

scenario("a link is not written over by a move that comes before the page hears of it", async (player) => {
  const { page } = player;
  // A browser changes the address at once, and tells the page in a later task. Here only the test tells it.
  await page.addInitScript(() =>
    addEventListener("hashchange", (event) => event.isTrusted && event.stopImmediatePropagation()),
  );
  await player.open(linkOf(fileOf(SMALL, "a4")));
  await page.goto(player.home + linkOf(fileOf(SMALL, "b1")));
  await player.click("c1");
  await player.seesMoves("a4 c1");

  await page.evaluate(() => dispatchEvent(new HashChangeEvent("hashchange")));
  await player.seesMoves("b1");
  await player.press("Back to it");
  await player.seesMoves("a4 c1");
});

scenario("a link opens again while the address, which may lag behind the moves, is still that link", async (player) => {
  await player.page.addInitScript(() => {
    history.replaceState = () => {};
  });
  await player.open(linkOf(fileOf(SMALL, "a4")));
  await player.click("c1");
  await player.seesMoves("a4 c1");

  await player.openGame(SMALL, "a4");
  await player.press("Back to it");
  await player.seesMoves("a4 c1");
});

scenario("links", async (player, t) => {
  const { page } = player;

  await t.test("a damaged or oversized link gets a message, and a game to play", async () => {
    const good = linkOf(fileOf(SMALL, "a4"));
    const links = [
      [good.slice(0, -6), /damaged/],
      [linkOf(" ".repeat(5_000_000)), /at most 100 kB/],
      ["#game=%%%", /damaged/],
      [`#game=${"A".repeat(300_000)}`, /at most 100 kB/],
    ];
    for (const [link, message] of links) {
      await player.open(link);
      await player.sees("#notice", message);
      await player.seesStatus(/Playing/);
      await player.button("Dismiss").click();
    }
  });

  await t.test("a link to an empty file opens, and so does one at the end of a sentence", async () => {
    await player.open(linkOf(""));
    await player.sees("#message", /holds no game/);
    await player.open(`${linkOf(fileOf(SMALL, "a4"))}).`);
    await player.seesMoves("a4");
  });

  await t.test("markup in a link stays text", async () => {
    const markup = "<img/src=missing.png>";
    await player.openGame(SMALL, `a4 ${markup}`);
    await player.sees("#message", /<img\/src=missing\.png>/);
    await player.sees("#printed-type", /<img\/src=missing\.png>/);
    assert.equal(await page.locator("main img").count(), 0);
  });

  await t.test(
    "a game is exported as one file and as a TypeScript Playground link, if it can stand alone",
    async () => {
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      const choose = async (name) => {
        await player.button("Export").click();
        await page.getByRole("button", { name }).click();
      };
      await player.openGame(SMALL, "a4 b1");
      const [download] = await Promise.all([page.waitForEvent("download"), choose(/standalone file/)]);
      const file = readFileSync(await download.path(), "utf8");
      const engine = readFileSync(new URL("../../dist/engine.packed.txt", import.meta.url), "utf8");
      assert.equal(file, `${standaloneText(fileOf(SMALL, "a4 b1"), engine)}\n`);

      await choose(/Playground link/);
      await player.sees("#notice", /copied/);
      const [, code] = (await page.evaluate(() => navigator.clipboard.readText())).split("/play/#code/");
      assert.equal(lz.decompressFromEncodedURIComponent(code), file);

      await player.openFile(`import "./mine.js";\n${fileOf(SMALL, "a4")}`);
      await choose(/standalone file/);
      await player.sees("#notice", /^The file imports "\.\/mine\.js"/);
    },
  );
});
