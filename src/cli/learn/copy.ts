// Hands the course out, and brings an earlier release's copy up to date. A file that the learner changed is never touched.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { marked } from "marked";
import { createFile, replaceFile } from "../files.js";
import { holdsCourse, ORIGINAL } from "./folder.js";
import { RELEASED } from "./released.generated.js";

/** What a run did to the folder. Files are named from there. */
export interface Copy {
  readonly isNew: boolean;
  readonly added: readonly string[];
  readonly replaced: readonly string[];
  /** Those that have a newer version, but stay as the learner changed them. */
  readonly kept: readonly string[];
}

/** The files of a course. The linter's settings belong to this project, and would break the learner's own Biome. */
export const filesIn = (course: string): string[] =>
  readdirSync(course, { recursive: true, encoding: "utf8" })
    .filter((file) => file !== "biome.json" && statSync(join(course, file)).isFile())
    .map((file) => file.replaceAll(sep, "/"))
    .sort();

export function copyCourse(folder: string): Copy {
  const copy = { isNew: !holdsCourse(folder), added: [] as string[], replaced: [] as string[], kept: [] as string[] };
  for (const file of filesIn(ORIGINAL)) {
    const outcome = handOut(file, join(folder, file));
    if (outcome) copy[outcome].push(file);
  }
  return copy;
}

function handOut(file: string, path: string): "added" | "replaced" | "kept" | undefined {
  const original = readFileSync(join(ORIGINAL, file), "utf8");
  const fresh = file.endsWith(".md") ? relink(original, dirname(join(ORIGINAL, file)), dirname(path)) : original;
  if (!existsSync(path)) {
    createFile(path, fresh);
    return "added";
  }
  const found = readFileSync(path);
  if (plain(found.toString()) === plain(fresh)) return undefined;

  const [earlier = [], latest] = [RELEASED[file], fingerprint(file, fresh)];
  const isUntouched = [...earlier, latest].includes(fingerprint(file, found.toString()));
  if (isUntouched && overwrite(path, found, fresh)) return "replaced";
  return earlier.some((each) => each !== latest) ? "kept" : undefined;
}

/** A file that cannot be written, as in a read-only folder, still serves as it is. */
function overwrite(path: string, found: Buffer, fresh: string): boolean {
  try {
    return replaceFile(path, found, Buffer.from(fresh));
  } catch {
    return false;
  }
}

/** Without what git or an editor may change unasked. */
const plain = (text: string): string => text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");

/** Stands for a file's text, wherever the copy lies: that decides where its links to the engine lead. */
export function fingerprint(file: string, text: string): string {
  const unlinked = file.endsWith(".md") ? withLinks(plain(text), (to) => (to.endsWith(".ts") ? "." : to)) : plain(text);
  return createHash("sha256").update(unlinked).digest("hex").slice(0, 16);
}

/** Points the links that leave the course at the same files from a new folder. */
function relink(markdown: string, from: string, to: string): string {
  return withLinks(markdown, (link) => {
    const target = join(from, link);
    return target.startsWith(ORIGINAL + sep) ? link : relative(to, target).replaceAll(sep, "/");
  });
}

function withLinks(markdown: string, change: (link: string) => string): string {
  let changed = markdown;
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type !== "link" || change(token.href) === token.href) return;
    changed = changed.replace(token.raw, () => `[${token.text}](<${change(token.href)}>)`);
  });
  return changed;
}
