// Serves the built playground under a sub-path, and opens it in Chromium.
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { chromiumOptions } from "../../test/support/chromium.mjs";

/** Every wait is for a condition. This only ends a hang, so it is long. `PATIENCE` sets it, in milliseconds. */
export const PATIENCE = Number(process.env.PATIENCE ?? 180_000);

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

/** The link format, written with Node's zlib and not with the page's code. */
export const linkOf = (text) => `#game=${deflateSync(text).toString("base64url")}`;

export async function launch() {
  const browser = await chromium.launch({ ...chromiumOptions(), timeout: PATIENCE });
  const server = await preview({
    root: fileURLToPath(new URL("..", import.meta.url)),
    base: "/some/sub/path/",
    appType: "mpa",
    preview: { host: "127.0.0.1", port: 0 },
  });
  const home = server.resolvedUrls.local[0];

  return {
    home,
    /** A page with a fresh profile. `faults` collects its uncaught errors, failed loads and requests to elsewhere. */
    async newPage(options = DESKTOP) {
      const context = await browser.newContext(options);
      context.setDefaultTimeout(PATIENCE);
      const faults = [];
      context.on("weberror", (error) => faults.push(String(error.error().stack)));
      context.on("response", (response) => response.status() >= 400 && faults.push(`missing: ${response.url()}`));
      context.on("request", (request) => {
        if (/^http/.test(request.url()) && !request.url().startsWith(home)) faults.push(`outside: ${request.url()}`);
      });
      return { page: await context.newPage(), faults };
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}
