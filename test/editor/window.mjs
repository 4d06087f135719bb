/// <reference lib="dom" />
// A window of VS Code in Chromium. It is worked by keyboard, and read by what is on the screen.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";
import { chromiumOptions } from "../support/chromium.mjs";
import { startCodeServer } from "./code-server.mjs";

/** Every wait is for a condition. This only ends a hang, so it is long. */
const PATIENCE = 240_000;

/** The inside of a window on a laptop's screen. */
export const LAPTOP = { width: 1440, height: 900 };

/**
 * Tries `check` until it stops throwing, and gives what it gives.
 * @type {<Result>(check: () => Promise<Result>) => Promise<Result>}
 */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE; ; await setTimeout(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/**
 * Runs in the page: the lines of text under `root` that can be seen, from the top. A character counts if it is what a
 * pointer at its middle would touch, so one that is scrolled away, cut off or covered does not.
 * @type {(root: Element) => string[]}
 */
function seenLines(root) {
  /** @type {Map<number, string>} */
  const lines = new Map();
  const range = document.createRange();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const { 0: character, index } of (node.textContent ?? "").matchAll(/./gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + character.length);
      const { x, y, width, height } = range.getBoundingClientRect();
      const middle = y + height / 2;
      if (document.elementFromPoint(x + width / 2, middle) !== node.parentElement) continue;
      const line = [...lines.keys()].find((other) => Math.abs(other - middle) < height / 2) ?? middle;
      lines.set(line, (lines.get(line) ?? "") + character.replace("\u00a0", " "));
    }
  }
  return [...lines].sort(([one], [other]) => one - other).map(([, text]) => text);
}

export class Window {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    this.keyboard = page.keyboard;
  }

  /**
   * Types into the box of Ctrl+P, and takes its first entry once that shows `label`. A command starts with `>`.
   * @type {(query: string, label: string) => Promise<void>}
   */
  async pick(query, label) {
    const box = this.page.locator(".quick-input-widget");
    // Keys are lost while the workbench is starting.
    await eventually(async () => {
      await this.keyboard.press("Escape");
      await this.keyboard.press("Control+p");
      await box.locator("input:focus").waitFor({ timeout: 5000 });
      await this.keyboard.insertText(query);
      await box.locator(".monaco-list-row.focused", { hasText: label }).waitFor({ timeout: 15_000 });
    });
    await this.keyboard.press("Enter");
  }

  /**
   * Opens a file by its name, with the cursor at a line and a column that count from 1.
   * @type {(name: string, line: number, column: number) => Promise<void>}
   */
  async open(name, line, column) {
    await this.pick(`${name}:${line}:${column}`, name.split("/").at(-1) ?? "");
    await this.page.locator(`.monaco-editor.focused[data-uri$="${name}"]`).waitFor();
  }

  /** What can be seen of the text of the editor, or of the first where there are two. */
  lines = () => this.page.locator(".editor-instance .view-lines").first().evaluate(seenLines);

  /** Opens the hover at the cursor, and gives what can be seen of it. */
  async hover() {
    for (const key of ["Escape", "Control+k", "Control+i"]) await this.keyboard.press(key);
    const hover = this.page.locator(".monaco-hover:visible");
    // Until TypeScript has started, the keys do nothing. After that the box opens at once, and fills later.
    await hover.waitFor({ timeout: 10_000 });
    await hover.locator(".monaco-tokenized-source").first().waitFor();
    return hover.evaluate(seenLines);
  }

  underlines = () => this.page.locator(".editor-instance .squiggly-error").count();

  /**
   * Keeps a picture of the window, if SHOTS names a folder.
   * @param {string} name
   */
  async shoot(name) {
    if (!process.env.SHOTS) return;
    mkdirSync(process.env.SHOTS, { recursive: true });
    await this.page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) });
  }
}

/** Starts VS Code and a browser for it. */
export async function startVsCode() {
  const options = { ...chromiumOptions(), timeout: PATIENCE };
  const server = await startCodeServer();
  const browser = await chromium.launch(options);
  return {
    /** @type {(folder: string, options?: import("playwright-core").BrowserContextOptions) => Promise<Window>} */
    async openFolder(folder, options) {
      const page = await browser.newPage({ viewport: LAPTOP, colorScheme: "dark", ...options });
      page.setDefaultTimeout(PATIENCE);
      await page.route(
        (url) => url.protocol.startsWith("http") && !url.href.startsWith(server.address),
        (route) => route.abort(),
      );
      await page.goto(`${server.address}?${new URLSearchParams({ folder })}`);
      await page.locator(".explorer-folders-view .monaco-list-row").first().waitFor();
      return new Window(page);
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}
