/** Quotes, semicolons and indents are a project's own choice, so new text goes through its formatter, if it has one. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { findPackage } from "../compiler/index.js";

/** For each package: its command, and the arguments that come before a file's name, to format standard input as it. */
const FORMATTERS = {
  "@biomejs/biome": ["biome", "format", "--stdin-file-path"],
  oxfmt: ["oxfmt", "--stdin-filepath"],
  prettier: ["prettier", "--stdin-filepath"],
};

const PATIENCE_MILLISECONDS = 20_000;

/** What no style changes. A formatter that prints anything else, such as a notice, is not believed. */
const essenceOf = (text: string): string => text.replace(/[\s;,'"()\\]/g, "");

/** `text` as the project round `path` would format it there. A formatter that fails changes nothing. */
export function formatted(path: string, text: string): string {
  let cwd = dirname(resolve(path));
  while (!existsSync(cwd) && cwd !== dirname(cwd)) cwd = dirname(cwd);
  return Object.entries(FORMATTERS).reduce((input, [name, [command = "", ...options]]) => {
    const manifest = findPackage(name, cwd);
    if (!manifest) return input;
    const { bin } = JSON.parse(readFileSync(manifest, "utf8"));
    const script = resolve(manifest, "..", bin?.[command] ?? String(bin));
    const { status, stdout } = spawnSync(process.execPath, [script, ...options, resolve(path)], {
      cwd,
      input,
      encoding: "utf8",
      timeout: PATIENCE_MILLISECONDS,
    });
    return status === 0 && essenceOf(stdout) === essenceOf(input) ? stdout : input;
  }, text);
}
