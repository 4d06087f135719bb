import { type Compiler, Failure, type GameFile, GameReader } from "../../compiler/index.js";
import type { ExportedGame } from "../../formats/exporter.js";
import type { Literal } from "../../formats/game-text.js";

/** The named game of a file, or its last, as the compiler plays it. */
export function readGame(compiler: Compiler, file: GameFile, name: string | undefined): ExportedGame {
  const reader = new GameReader(compiler);
  const reading = reader.read(file, name === undefined ? "last" : { name });
  const { board, game, input, script, shape } = reading;
  if (board.problem) throw new Failure(`${game.name}: ${board.problem}`);
  return {
    ...board,
    shape,
    layout: reader.ask(reading, "layout"),
    // A setup with no problem holds only literals.
    setup: input.setup as Literal | undefined,
    moves: script.moves.map(({ text }) => text),
  };
}
