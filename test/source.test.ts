// The shape of the source: layers, generated tables, and what the engine may not contain.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./compiler/projects.js";

const LAYERS = "cli formats course compiler mirror index view game solver rules board random core".split(" ");
const layerOf = (path) => LAYERS.indexOf(path.replace("engine/", "").split(/[/.]/)[0]);

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const files = readdirSync(join(ROOT, "src"), { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".ts"));
const importsOf = (text) => [...text.matchAll(/^(?:import|export|\}).*? from "(.*)";$/gm)].map(([, name]) => name);

test("imports point down the layers", () => {
  const upward = files.flatMap((path) =>
    importsOf(read(`src/${path}`))
      .filter((name) => name.startsWith(".") && layerOf(posix.join(posix.dirname(path), name)) < layerOf(path))
      .map((name) => `${path} imports ${name}`),
  );
  expect(upward).toEqual([]);
});

test("the engine compiles to no code, and the mirror runs on nothing but itself", () => {
  const built = (path) => read(`dist/${path.replace(/ts$/, "js")}`).replace(/\/\*.*?\*\/|^\/\/[^\n]*/gms, "");
  const engine = files.filter((path) => layerOf(path) >= layerOf("index"));
  expect(new Set(engine.map((path) => built(path).trim()))).toEqual(new Set(["export {};"]));

  const needed = files.filter((path) => path.startsWith("mirror/")).flatMap((path) => importsOf(built(path)));
  expect(needed.filter((name) => !name.startsWith("./"))).toEqual([]);
});

test("no error is silenced", () => {
  expect(files.filter((path) => /@ts-(ignore|expect-error|nocheck)/.test(read(`src/${path}`)))).toEqual([]);
});

test("the generated tables are what the script writes", () => {
  const { status, stderr } = spawnSync(process.execPath, ["scripts/tables.mjs", "--check"], {
    cwd: ROOT,
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([0, ""]);
});
