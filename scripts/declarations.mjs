// Joins the engine's declaration files into dist/index.d.ts. An editor then finds and reads one file instead of fifty,
// which takes about 7% off a cold Expert hover. It relies on each type of the engine having a name of its own.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const FROM = /^(import|export) type (\{.*\}) from "(.*)\.js";\n/gm;
const DECLARED = /^(?:export )?(?:type|interface) (\w+)/gm;

/** @param {string} entry The path of index.d.ts. */
export function joinDeclarations(entry) {
  /** @type {Map<string, string>} A loop over a map also visits what is added to it on the way. */
  const texts = new Map([[entry, readFileSync(entry, "utf8")]]);
  for (const [path, text] of texts) {
    for (const [, , , name] of text.matchAll(FROM)) {
      const needed = join(dirname(path), `${name}.d.ts`);
      if (!texts.has(needed)) texts.set(needed, readFileSync(needed, "utf8"));
    }
  }

  const joined = [...texts]
    .map(([path, text]) =>
      path === entry
        ? text.replace(FROM, (_, verb, names) => (verb === "export" ? `export type ${names};\n` : ""))
        : text.replace(FROM, "").replace(/^export (\{\};\n)?/gm, ""),
    )
    .join("\n");

  const names = [...joined.matchAll(DECLARED)].map(([, name]) => name);
  const repeated = names.filter((name, index) => names.indexOf(name) < index);
  if (repeated.length > 0) throw new Error(`two types of the engine share a name: ${repeated.join(", ")}`);
  writeFileSync(entry, joined);
}
