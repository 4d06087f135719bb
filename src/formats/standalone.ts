// A game file that needs nothing installed: its own text on top, and under it the types that it would have imported.
// `engine` is the text that scripts/pack-engine.mjs makes, where each line is a type and each type's name starts with `$`.
import lz from "lz-string";
import { Failure } from "../failure.js";

const OUR_IMPORT =
  /^[ \t]*import\s+(?:type\s*)?(?:\{([^}]*)\}|\*\s*as\s+(\w+))\s*from\s*["']typesweeper["'];?[ \t]*\n?/gm;
const INLINE_IMPORT = /\bimport\(["']typesweeper["']\)\.(?=\w)/g;
const ANY_IMPORT =
  /(?:^[ \t]*import\s*|^[ \t]*(?:import|export)\b[\w\s,{}*$]*\bfrom\s*|\b(?:import|require)\()["']([^"']+)/m;
const ENGINE_NAME = /\$\w+/g;

const BOTS_START = '$Play<$NewGame<{ level: "beginner"; seed: 1 }>, "d4">';

const INTRODUCTION = "// Minesweeper, played by the TypeScript compiler. There is nothing to install or run.";
const HOW_TO_LOOK = "// Hover over the name after `type` to see its board. After an edit, hover again.";
const HOW_TO_MOVE = `// To play, add moves to the text in a game's last quotes:
// e5 reveals a cell, !e5 flags it, +e5 chords, * sweeps, and a final ? asks for a hint.`;
const ENGINE_HEAD = `// ${"-".repeat(100)}
// The part of the engine that the types above need, packed small. It is typesweeper, under the MIT license.`;

/** The first module other than ours that a file imports. Such a file cannot stand alone. */
export const otherImportOf = (file: string): string | undefined =>
  ANY_IMPORT.exec(file.replace(OUR_IMPORT, "").replace(INLINE_IMPORT, ""))?.[1];

/** The file without its imports, and what it calls each type of ours: `$Minesweeper` is `Minesweeper`. */
function withoutImports(file: string): { body: string; localNames: Map<string, string> } {
  const localNames = new Map<string, string>();
  let body = file.replace(OUR_IMPORT, "").replace(INLINE_IMPORT, "$$");
  for (const [, list = "", namespace] of file.matchAll(OUR_IMPORT)) {
    if (namespace) body = body.replace(new RegExp(`\\b${namespace}\\.(?=[A-Z])`, "g"), "$$");
    const items = list.replace(/\/\/.*|\/\*.*?\*\//g, "").matchAll(/(?:type\s+)?(\w+)(?:\s+as\s+(\w+))?/g);
    for (const [, name = "", local = name] of items) localNames.set(`$${name}`, local);
  }
  return { body: body.replace(/^\s*\n/, "").trimEnd(), localNames };
}

/** A bot shows nothing until it plays, so a file that has none play gets a game for each. */
function gamesForBots(body: string): string[] {
  if (/Autoplay</.test(body)) return [];
  const interfaces = [...body.matchAll(/^(export )?interface (\w+) extends \$?(\w+)/gm)];
  const bots = new Set<string | undefined>(["Bot", "Champion"]);
  for (const bot of bots) for (const [, , name, base] of interfaces) if (base === bot) bots.add(name);
  return interfaces.flatMap(([, isExported, name]) =>
    isExported && bots.has(name) ? `export type ${name}Plays = $Show<$Autoplay<${BOTS_START}, ${name}>>;` : [],
  );
}

/** The lines of the engine that `names` lead to. */
function reachedFrom(names: readonly string[], types: ReadonlyMap<string, string>): string[] {
  const reached = new Set(names);
  for (const name of reached) for (const used of types.get(name)?.match(ENGINE_NAME) ?? []) reached.add(used);
  return [...types].flatMap(([name, line]) => (reached.has(name) ? [line] : []));
}

/** A game, a puzzle or a bot as one file that imports nothing. */
export function standaloneText(file: string, engine: string): string {
  const other = otherImportOf(file);
  if (other) throw new Failure(`the file imports "${other}", so it cannot stand alone. Move what it needs into it`);
  const [unchecked = "", ...lines] = engine.split("\n");
  const types = new Map(lines.map((line) => [line.match(ENGINE_NAME)?.[0] ?? "", line]));

  const { body, localNames } = withoutImports(file.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"));
  const unknown = [...localNames.keys()].find((name) => !types.has(name));
  if (unknown) throw new Failure(`the file imports ${unknown.slice(1)}, which typesweeper does not have`);
  const top = [body, ...gamesForBots(body)].join("\n\n");
  const reached = reachedFrom([...localNames.keys(), ...(top.match(/\$[A-Z]\w*/g) ?? [])], types);
  if (reached.length === 0) throw new Failure("the file imports nothing from typesweeper, so it has no game to share");

  const ownWords = new Set(body.match(/(?<![\w$])\w+/g));
  const plainName = (name: string): string =>
    localNames.get(name) ?? (/^\$[A-Z]/.test(name) && !ownWords.has(name.slice(1)) ? name.slice(1) : name);

  // A referee speaks through the compiler's errors, so a file with one must be checked.
  const hasReferee = reached.some((line) => /^type \$Assert/.test(line));
  const takesMoves = /Minesweeper</.test(body) && !/AssertSafe</.test(body);
  const help = body.includes("!e5 flags") ? [] : [HOW_TO_LOOK, ...(takesMoves ? [HOW_TO_MOVE] : [])];
  return [
    [...(hasReferee ? [] : [unchecked]), INTRODUCTION, ...help].join("\n"),
    top.replace(ENGINE_NAME, (name) => (types.has(name) ? plainName(name) : name)),
    [ENGINE_HEAD, "export {};", reached.join("\n").replace(ENGINE_NAME, plainName)].join("\n"),
  ].join("\n\n");
}

/** The same, as a link that opens it in the TypeScript Playground. */
export const typescriptPlaygroundLink = (file: string, engine: string): string =>
  `https://www.typescriptlang.org/play/#code/${lz.compressToEncodedURIComponent(`${standaloneText(file, engine)}\n`)}`;
