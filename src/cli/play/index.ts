import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { Failure, GameReader, withCompiler } from "../../compiler/index.js";
import { ownCommand, shellPath } from "../advice.js";
import { createGameFile, DEFAULT_FILE } from "../init.js";
import { printable } from "../output.js";
import { setupOf } from "../setup.js";
import { playPiped } from "./piped.js";
import { playOnScreen } from "./screen.js";
import { Session } from "./session.js";

export function run(file: string | undefined, { game }: { game?: string }): Promise<number> {
  const path = file ?? DEFAULT_FILE;
  if (file !== undefined && !existsSync(file)) {
    throw new Failure(
      `${printable(file)}: no such file. To start a game there, run: ${ownCommand()} init ${shellPath(file)}`,
    );
  }
  return withCompiler(dirname(path), (compiler) => {
    if (!existsSync(path)) createGameFile(path, setupOf({}));
    const session = new Session(new GameReader(compiler), path, game);
    const hasScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
    return hasScreen ? playOnScreen(session) : playPiped(session, process.stdin);
  });
}
