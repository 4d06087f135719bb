// The package as users get it: from a tarball and from a git URL, outside the checkout.
import { execFileSync, execSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { project, ROOT } from "./compiler/projects.js";
import { commandOf } from "./support/workspace.mjs";

const run = (command, cwd) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });

// Packing rebuilds dist/, which other tests are reading, so it is done in a copy of the files that git would keep.
const copy = project();
const packed = project();
const tarball = () => join(packed, readdirSync(packed)[0]);

beforeAll(() => {
  const ignored = /[\\/](node_modules|dist|\.git|web|game\.ts|typesweeper-course)$/;
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !ignored.test(path.slice(ROOT.length - 1)) });
  run("git init --quiet && git add --all", copy);
  run(
    "git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit --quiet --message copy",
    copy,
  );
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  run(`npm pack --pack-destination "${packed}"`, copy);
});

test("publint and attw find nothing", () => {
  expect(run(`npx publint "${tarball()}" --strict`, ROOT)).toContain("All good");
  expect(() => run(`npx attw "${tarball()}" `, ROOT)).not.toThrow();
});

test.each([
  ["a tarball", tarball],
  ["a git URL", () => `git+${pathToFileURL(copy)}`],
])("it works from %s", (_, source) => {
  const user = project();
  writeFileSync(join(user, "package.json"), '{ "type": "module" }');
  run(`npm install "${source()}" --prefer-offline --no-audit --no-fund`, user);

  writeFileSync(
    join(user, "game.ts"),
    `import type { AssertWon, Minesweeper } from "typesweeper";
     import { newGame, play, rows } from "typesweeper/mirror";
     export type Game = Minesweeper<{ layout: ["*.."] }, "c1">;
     export type Proof = AssertWon<Game>;
     console.log(rows(play(newGame({ layout: ["*.."] }), "c1")).join());`,
  );
  const [tsc, ...args] = commandOf("7.1", "tsc");
  execFileSync(tsc, [...args, "game.ts", "--strict", "--module", "nodenext"], { cwd: user });

  expect(run("node game.js", user).trim()).toBe("F10");
  expect(JSON.parse(run("npx typesweeper show game.ts --json", user))).toMatchObject([{ status: "won" }]);
  expect(existsSync(join(user, "node_modules/typesweeper/lessons/README.md"))).toBe(true);
});
