import { existsSync } from "node:fs";
import { importGames } from "../../formats/index.js";
import { isTathamId } from "../../formats/tatham.js";
import { nextSteps } from "../advice.js";
import { EXIT } from "../exit.js";
import { about, createFile, readFile, readStandardInput } from "../files.js";
import { print, printable } from "../output.js";
import { fixedGame, gameFileText } from "../template.js";

/** The text of a game file for what another program saved. */
export async function convert(bytes: Buffer): Promise<string> {
  const games = await importGames(bytes);
  const nameOf = (index: number): string => (games.length > 1 ? `Game${index + 1}` : "Game");
  return gameFileText(games.map(({ setup, moves }, index) => fixedGame(nameOf(index), setup.layout ?? [], moves)));
}

export async function run(source: string, { out }: { out?: string }): Promise<number> {
  const isId = isTathamId(source) && !existsSync(source);
  const given = source === "-" ? await readStandardInput() : isId ? Buffer.from(source) : undefined;
  const name = source === "-" ? "standard input" : isId && source.length > 40 ? `${source.slice(0, 40)}…` : source;
  const text = await convert(given ?? about(name, () => readFile(source))).catch((error) =>
    about(name, () => {
      throw error;
    }),
  );

  if (out === undefined) {
    process.stdout.write(text);
  } else {
    createFile(out, text);
    print(`Wrote ${printable(out)}.`, ...nextSteps(out));
  }
  return EXIT.ok;
}
