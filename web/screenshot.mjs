// Takes docs/playground.png: a few real clicks, then a real hover. Run it with `node web/run.mjs screenshot`.
import { fileURLToPath } from "node:url";
import { launch, linkOf } from "./test/browser.mjs";

const FILE = `import type { Minesweeper } from "typesweeper";

type Setup = { level: "beginner"; seed: 42 };

export type Game = Minesweeper<Setup, "e5">;
`;
const CLICKS = [
  ["e3", "right"],
  ["g4", "right"],
  ["g5", "right"],
  ["b6", "right"],
  ["a6", "left"],
];

const site = await launch();
try {
  const { page } = await site.newPage({ viewport: { width: 1280, height: 700 }, deviceScaleFactor: 1.5 });
  await page.goto(site.home + linkOf(FILE));
  for (const [cell, button] of CLICKS) {
    await page.locator(`[data-cell="${cell}"]`).click({ button });
    await page.locator('#game[aria-busy="false"]').waitFor();
  }
  await page.locator("#game-editor").getByText("Game", { exact: true }).hover();
  await page.locator(".monaco-hover:visible", { hasText: "minesLeft" }).waitFor();
  const path = fileURLToPath(new URL("../docs/playground.png", import.meta.url));
  await page.screenshot({ path, animations: "disabled" });
  console.log("Wrote docs/playground.png.");
} finally {
  await site.close();
}
