// `npm start`: plays the git-ignored game.ts, which the command creates if it is missing.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const command = new URL("../dist/cli/main.js", import.meta.url);
const options = process.argv.slice(2);

const LIVE = "open this folder in VS Code and type moves into examples/live.ts: its board follows each key";

/**
 * Moves that were piped in, if they are all there by now. Input that stays open, as a CI job's may, is not waited for.
 * @returns {Promise<Buffer>}
 */
async function finishedInput() {
  if (process.stdin.isTTY) return Buffer.alloc(0);
  const signal = AbortSignal.timeout(200);
  signal.addEventListener("abort", () => process.stdin.destroy());
  return Buffer.concat(await process.stdin.toArray({ signal }).catch(() => []));
}

if (process.stdin.isTTY && process.stdout.isTTY) {
  // In this process, so that a signal reaches the screen and it can restore the terminal.
  process.chdir(root);
  process.argv.splice(2, 0, "play");
  await import(command.href);
  console.log(`To play in an editor, ${LIVE}.`);
} else {
  const { status } = spawnSync(process.execPath, [fileURLToPath(command), "play", ...options], {
    cwd: root,
    input: await finishedInput(),
    stdio: ["pipe", "inherit", "inherit"],
  });
  process.exitCode = status ?? 1;
  if (status === 0) {
    console.log(`
The TypeScript compiler computed this board from game.ts. To play:
  - ${LIVE};
  - or open game.ts in any editor, add a move such as e5 between its backticks, and hover over the game's name;
  - or run npm start in a terminal, for the full-screen game;
  - or pipe moves in: echo e5 | npm start`);
  }
}
