// Compiles src/ into a fresh dist/. The compiler is called by path: an aliased one may own the `tsc` bin.
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript-6.0";
import { joinEngine } from "./join-engine.mjs";
import { packEngine } from "./pack-engine.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));

rmSync(new URL("../dist", import.meta.url), { recursive: true, force: true });
for (const config of ["tsconfig.build.json", "tsconfig.commonjs.json"]) {
  const tsc = ["node_modules/typescript/bin/tsc", "-p", config];
  const { status } = spawnSync(process.execPath, tsc, { cwd: root, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}
writeFileSync(new URL("../dist/commonjs/package.json", import.meta.url), '{ "type": "commonjs" }\n');
writeFileSync(new URL("../dist/engine.packed.txt", import.meta.url), packEngine(ts));
joinEngine(root);
