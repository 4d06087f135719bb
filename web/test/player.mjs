// What the tests do to the page, and read from it, as a player would.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { inflateSync } from "node:zlib";
import { launch, linkOf, PATIENCE } from "./browser.mjs";

export const fileOf = (setup, moves = "") =>
  `import type { Minesweeper } from "typesweeper";\n\nexport type Game = Minesweeper<${setup}, "${moves}">;\n`;

/** The file in a link. */
export const textIn = (link) => inflateSync(Buffer.from(link.split("#game=")[1], "base64url")).toString();

/** Two mines, at a1 and d1. Revealing a4 opens all but b1 and c1 between them. */
export const SMALL = '{ layout: ["*..*", "....", "....", "...."] }';

let site;
before(async () => {
  site = await launch();
});
after(() => site?.close());

/** Runs in the page. While `window.held` is a list, what the page sends to its workers waits there. */
function installGate() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    const send = () => postMessage.apply(this, message);
    if (window.held) window.held.push(send);
    else send();
  };
}

/** A test with a browser profile of its own. It fails on any uncaught error, and on any request that leaves the site. */
export function scenario(name, body, options) {
  test(name, async (t) => {
    const { page, faults } = await site.newPage(options);
    try {
      await page.context().addInitScript(installGate);
      await body(new Player(page), t);
      assert.deepEqual(faults, []);
    } finally {
      await page.context().close();
    }
  });
}

/** Tries an assertion until it holds. */
export async function eventually(assertion) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

class Player {
  constructor(page) {
    this.page = page;
    this.home = site.home;
  }

  async open(hash = "") {
    await this.page.goto(this.home + hash);
    await this.settled();
  }

  /** Waits until the compiler has answered for the text as it is. */
  settled() {
    return this.page.locator('main:not([hidden]) [aria-busy="false"]').waitFor();
  }

  /** Does `steps` before the compiler answers any of them, however fast the machine is, then lets it catch up. */
  async outrun(steps) {
    await this.page.evaluate(() => {
      window.held = [];
    });
    await steps();
    await this.page.evaluate(() => {
      for (const send of window.held) send();
      window.held = undefined;
    });
    await this.settled();
  }

  /** Opens a game without loading the page again. */
  async openGame(setup, moves) {
    await this.openFile(fileOf(setup, moves));
  }

  async openFile(text) {
    await this.page.goto(this.home + linkOf(text));
    await this.seesCode(text.slice(-120));
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  async press(name) {
    await this.button(name).click();
    await this.settled();
  }

  /** Another tab of the same browser. */
  async newTab() {
    return new Player(await this.page.context().newPage());
  }

  /** Waits until the game's last argument reads so. */
  seesMoves(moves) {
    return eventually(async () => assert.equal(await this.page.locator("#tape").textContent(), `"${moves}"`));
  }

  cell(name) {
    return this.page.locator(`[data-cell="${name}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(name, options) {
    await this.cell(name).click(options);
    await this.settled();
  }

  rows() {
    return this.page
      .getByRole("row")
      .evaluateAll((rows) => rows.map((row) => Array.from(row.children, (cell) => cell.dataset.symbol ?? "").join("")));
  }

  seesRows(expected) {
    return eventually(async () => assert.deepEqual(await this.rows(), expected));
  }

  /** Waits until an element's text matches. Monaco draws spaces as no-break spaces. */
  sees(selector, pattern) {
    const text = async () => (await this.page.locator(selector).allInnerTexts()).join("\n").replaceAll("\u00a0", " ");
    return eventually(async () => assert.match(await text(), pattern));
  }

  /** Moves the page's calendar to `date`. Playwright's own clock replaces `performance` too, which Monaco needs for keys. */
  async setToday(date) {
    const shiftDate = (shift) => {
      const RealDate = Date;
      window.Date = class extends RealDate {
        static now = () => RealDate.now() + shift;
        constructor(...given) {
          super(...(given.length > 0 ? given : [RealDate.now() + shift]));
        }
      };
    };
    const shift = date.getTime() - Date.now();
    await this.page.addInitScript(shiftDate, shift);
    await this.page.evaluate(shiftDate, shift);
  }

  seesStatus(pattern) {
    return this.sees('[role="status"]', pattern);
  }

  /** Waits until the editor shows this text, however it is wrapped and indented. */
  seesCode(expected) {
    const squeezed = (text) => text.replace(/\s/g, "");
    const shown = () =>
      this.editor.locator(".view-line").evaluateAll((lines) =>
        lines
          .sort((one, other) => one.offsetTop - other.offsetTop)
          .map((line) => line.textContent)
          .join(""),
      );
    return eventually(async () => {
      const code = await shown();
      assert.ok(squeezed(code).includes(squeezed(expected)), `${expected} is not in ${code}`);
    });
  }

  get editor() {
    return this.page.locator("main:not([hidden]) .editor");
  }

  /** Puts the caret this many characters before the end of the file. */
  async caretFromEnd(distance) {
    await this.editor.locator(".view-line").first().click();
    await this.page.keyboard.press("ControlOrMeta+End");
    for (let step = 0; step < distance; step++) await this.page.keyboard.press("ArrowLeft");
  }

  /** Pastes over the whole file. Typed text would have its brackets closed and its lines indented. */
  async paste(text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.caretFromEnd(0);
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("ControlOrMeta+A");
    await this.page.keyboard.press("ControlOrMeta+V");
  }
}
