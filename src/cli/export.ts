import { dirname } from "node:path";
import { Failure, type GameFile, GameReader, withCompiler } from "../compiler/index.js";
import { toHex } from "../formats/bytes.js";
import { EXPORTERS, type ExportFormat } from "../formats/export.js";
import type { ExportedGame } from "../formats/exporter.js";
import type { Literal } from "../formats/game-text.js";
import { EXIT } from "./exit.js";
import { about, createFile } from "./files.js";
import { readGameFile } from "./game-file.js";
import { print, printable } from "./output.js";

interface ExportOptions {
  readonly format: ExportFormat;
  readonly game?: string;
  readonly out?: string;
  readonly playground: string;
}

function readGame(reader: GameReader, file: GameFile, name: string | undefined): ExportedGame {
  const reading = reader.read(file, name === undefined ? "last" : { name });
  const { board, game, input, script } = reading;
  if (board.problem) throw new Failure(`${game.name}: ${board.problem}`);
  return {
    ...board,
    layout: reader.ask(reading, "layout"),
    // A setup with no problem holds only literals.
    setup: input.setup as Literal,
    moves: script.moves.map(({ text }) => text),
  };
}

export async function run(path: string, { format, game: name, out, playground }: ExportOptions): Promise<number> {
  const file = about(path, () => readGameFile(path));
  const game = await withCompiler(dirname(path), (compiler) =>
    about(path, () => readGame(new GameReader(compiler), file, name)),
  );
  const write = await EXPORTERS[format]();
  const written = await about(path, () =>
    write(game, { playground, warn: (text) => process.stderr.write(`${text}\n`) }),
  );
  const content = typeof written === "string" ? `${written}\n` : written;

  if (out !== undefined) {
    createFile(out, content);
    print(`Wrote ${printable(out)}.`);
  } else if (typeof content !== "string" && process.stdout.isTTY) print(toHex(content, " "));
  else process.stdout.write(content);
  return EXIT.ok;
}
