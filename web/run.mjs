// Builds, serves or tests the playground. It installs what it needs first, so it works on a fresh clone.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const root = fileURLToPath(new URL(".", import.meta.url));

/** @type {(path: string) => number} */
const changed = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @param {{ status: number | null }} child */
function mustSucceed({ status }) {
  if (status !== 0) process.exit(status ?? 1);
}

/** @type {(...args: string[]) => void} */
const node = (...args) => mustSucceed(spawnSync(process.execPath, args, { cwd: root, stdio: "inherit" }));

/** What each command does once the page is built. @type {Record<string, (port?: string) => unknown>} */
const commands = {
  build: () => console.log("The playground is in web/dist/."),
  serve: async (port = "5173") => {
    const { preview } = await import("vite");
    const { resolvedUrls } = await preview({ root, preview: { port: Number(port) } });
    console.log(`The playground is at ${resolvedUrls.local[0]} (Ctrl+C stops it).`);
  },
  test: () => {
    const files = readdirSync(join(root, "test")).filter((file) => file.endsWith(".test.mjs"));
    node("--test", "--test-concurrency=1", "--test-reporter=spec", ...files.map((file) => join("test", file)));
  },
  screenshot: () => node("screenshot.mjs"),
};

const { positionals, values } = parseArgs({ allowPositionals: true, options: { port: { type: "string" } } });
const [name = ""] = positionals;
if (!Object.hasOwn(commands, name)) {
  console.error("Usage: node web/run.mjs serve [--port N] | build | test | screenshot");
  process.exit(2);
}

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  mustSucceed(spawnSync("npm ci --include=dev --ignore-scripts", { cwd: root, shell: true, stdio: "inherit" }));
}

// The page hands out the packed engine, which the package's build makes.
node("../scripts/ready.mjs");

console.log("Building the playground…");
const { build } = await import("vite");
await build({ root, logLevel: "warn" });

// Whoever hosts the page passes on these packages, so their licenses go with it.
const licenses = [
  "monaco-editor/LICENSE",
  "monaco-editor/ThirdPartyNotices.txt",
  "typescript/LICENSE.txt",
  "typescript/ThirdPartyNoticeText.txt",
  "marked/LICENSE",
  "../../node_modules/lz-string/LICENSE",
  "@fontsource-variable/inter/LICENSE",
  "@fontsource-variable/jetbrains-mono/LICENSE",
].map(
  (path) => `==== ${path.replace(/.*node_modules./, "")}\n\n${readFileSync(join(root, "node_modules", path), "utf8")}`,
);
writeFileSync(join(root, "dist/licenses.txt"), licenses.join("\n"));

await commands[name](values.port);
