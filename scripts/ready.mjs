// Makes a checkout ready to run: installs the dependencies and builds dist/, each only when it is out of date.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

// npm only warns of a wrong version. The tools need `require` of an ES module, and crash without it.
if (!process.features.require_module) {
  console.error(`This needs Node 20.19 or a later 20, or 22.12 or later, and not ${process.versions.node}.`);
  process.exit(1);
}

/** @type {(path: string) => number} */
const changed = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @param {string} command */
function run(command) {
  // Progress goes to stderr, so that stdout holds only what the user asked for.
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  run("npm ci --include=dev --ignore-scripts");
}

const sources = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" });
if (sources.some((file) => changed(join("src", file)) > changed("dist/engine.d.ts"))) run("npm run --silent build");
