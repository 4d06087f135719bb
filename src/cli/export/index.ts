import { dirname } from "node:path";
import { type Compiler, withCompiler } from "../../compiler/index.js";
import { toHex } from "../../formats/bytes.js";
import { EXPORTERS, type ExportFormat, isShareFormat, SHARERS } from "../../formats/export.js";
import { EXIT } from "../exit.js";
import { about, createFile } from "../files.js";
import { readGameFile } from "../game-file.js";
import { print, printable, warn } from "../output.js";
import { readGame } from "./game.js";
import { packedEngine, textToShare } from "./share.js";

interface ExportOptions {
  readonly format: ExportFormat;
  readonly game?: string;
  readonly out?: string;
  readonly playground: string;
}

async function exported(path: string, { format, game, playground }: ExportOptions): Promise<string | Uint8Array> {
  const file = about(path, () => readGameFile(path));
  const ask = <Answer>(question: (compiler: Compiler) => Answer): Promise<Answer> =>
    withCompiler(dirname(path), (compiler) => about(path, () => question(compiler)));

  if (isShareFormat(format)) {
    const share = await SHARERS[format]();
    return ask((compiler) => share(textToShare(compiler, file, game, warn), packedEngine()));
  }
  const write = await EXPORTERS[format]();
  return ask((compiler) => write(readGame(compiler, file, game), { playground, warn }));
}

export async function run(path: string, options: ExportOptions): Promise<number> {
  const written = await exported(path, options);
  const content = typeof written === "string" ? `${written}\n` : written;

  if (options.out !== undefined) {
    createFile(options.out, content);
    print(`Wrote ${printable(options.out)}.`);
  } else if (typeof content !== "string" && process.stdout.isTTY) print(toHex(content, " "));
  else process.stdout.write(content);
  return EXIT.ok;
}
