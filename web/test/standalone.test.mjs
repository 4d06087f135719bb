// A link to the TypeScript Playground, decoded and opened in a stock Monaco, which is that site's editor.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import ts from "typescript";
import { runnerImport } from "vite";
import { packEngine } from "../../scripts/pack-engine.mjs";
import { chromiumOptions } from "../../test/support/chromium.mjs";
import { DESKTOP, PATIENCE } from "./browser.mjs";

const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url));
const lz = createRequire(import.meta.url)("lz-string");
const engine = packEngine(ts);
const { typescriptPlaygroundLink } = (await runnerImport(pathOf("../../src/formats/standalone.ts"))).module;

const PAGE = `<meta charset="utf-8"><body style="margin: 0; height: 100vh"><script src="/min/vs/loader.js"></script>`;

let browser;
before(async () => {
  browser = await chromium.launch({ ...chromiumOptions(), timeout: PATIENCE });
});
after(() => browser.close());

/** Every request is answered from the package's folder, so nothing is served and nothing leaves the machine. */
async function openLinkOf(example) {
  const link = typescriptPlaygroundLink(readFileSync(pathOf(`../../examples/${example}`), "utf8"), engine);
  const context = await browser.newContext(DESKTOP);
  context.setDefaultTimeout(PATIENCE);
  await context.route("**", (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === "/") return route.fulfill({ contentType: "text/html", body: PAGE });
    return route.fulfill({ path: pathOf(`../node_modules/monaco-editor${pathname}`) });
  });
  const page = await context.newPage();
  await page.goto("http://localhost/");
  await page.evaluate(
    async (value) => {
      window.require.config({ paths: { vs: "http://localhost/min/vs" } });
      await new Promise((loaded) => window.require(["vs/editor/editor.main"], loaded));
      monaco.typescript.typescriptDefaults.setCompilerOptions({ strict: true, target: 4, module: 99 });
      // The compiler skips a file whose name has no extension.
      const model = monaco.editor.createModel(value, "typescript", monaco.Uri.file("input.tsx"));
      window.editor = monaco.editor.create(document.body, { model });
    },
    lz.decompressFromEncodedURIComponent(link.split("#code/")[1]),
  );
  return page;
}

/** Points at the name in `type Name`, and waits for a hover that has `wanted` in it. */
async function hover(page, name, wanted) {
  const { left, top } = await page.evaluate((text) => {
    const [{ range }] = editor.getModel().findMatches(text, false, false, true, null, false, 1);
    return editor.getScrolledVisiblePosition({ lineNumber: range.endLineNumber, column: range.endColumn - 3 });
  }, `type ${name} `);
  await page.mouse.move(1200, 780);
  await page.locator(".monaco-hover:visible").waitFor({ state: "hidden" });
  await page.mouse.move(left, top + 8, { steps: 3 });
  const box = page.locator(".monaco-hover:visible", { hasText: wanted });
  return (await box.innerText()).replaceAll("\u00a0", " ");
}

const replace = (page, old, text) =>
  page.evaluate(
    ([old, text]) => {
      const [{ range }] = editor.getModel().findMatches(old, false, false, true, null, false, 1);
      editor.executeEdits("test", [{ range, text }]);
    },
    [old, text],
  );

test("a game shows its board in the hover, and plays on", async () => {
  const page = await openLinkOf("beginner.ts");
  assert.equal((await hover(page, "Game", "playing")).match(/"0\d": "(\S ){8}\S"/g).length, 9);
  await replace(page, '!e3 ?"', '!e3 !i9"');
  assert.match(await hover(page, "Game", "minesLeft: 8"), /"09": "(\S ){8}F"/);
  await page.close();
});

test("a puzzle is underlined until it is answered", async () => {
  const page = await openLinkOf("puzzles/01-one-two-one.ts");
  const untilErrors = (count) =>
    page.waitForFunction(
      (count) => monaco.editor.getModelMarkers({}).filter((each) => each.severity === 8).length === count,
      count,
    );
  await untilErrors(1);
  assert.match(await hover(page, "Puzzle", "playing"), /1 2 1/);
  await replace(page, '<Puzzle, "">', '<Puzzle, "b2">');
  await untilErrors(0);
  await page.close();
});
