import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const folders: string[] = [];
afterAll(() => {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
});

/** A scratch folder outside the checkout. With `compiler`, that package of ours is its `typescript`. */
export function project(compiler?: string) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "typesweeper-test-")));
  folders.push(folder);
  if (compiler) {
    mkdirSync(join(folder, "node_modules"));
    symlinkSync(join(ROOT, "node_modules", compiler), join(folder, "node_modules/typescript"), "junction");
  }
  return folder;
}
