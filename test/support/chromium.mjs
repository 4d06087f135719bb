// How the tests start the machine's own Chromium: quietly, and asking the network for nothing.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The first of some programs that is on the PATH.
 * @type {(...names: string[]) => string | undefined}
 */
export const findProgram = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

/** The options for Playwright's `chromium.launch`. */
export function chromiumOptions() {
  const executablePath = process.env.CHROMIUM || findProgram("chromium", "chromium-browser", "google-chrome");
  if (!executablePath)
    throw new Error("There is no Chromium on PATH. Install it, or set CHROMIUM to the path of Chrome.");
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  return { executablePath, args };
}
