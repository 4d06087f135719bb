// Compiles src/ into a fresh dist/. The compiler is called by path: an aliased one may own the `tsc` bin.
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { joinDeclarations } from "./declarations.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));

rmSync(new URL("../dist", import.meta.url), { recursive: true, force: true });
const { status } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"], {
  cwd: root,
  stdio: "inherit",
});
if (status !== 0) process.exit(status ?? 1);

joinDeclarations(fileURLToPath(new URL("../dist/index.d.ts", import.meta.url)));
