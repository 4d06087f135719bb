import { existsSync } from "node:fs";
import { Failure } from "../../compiler/index.js";
import { importGames } from "../../formats/formats.js";
import type { ImportedGame } from "../../formats/importer.js";
import { isTathamId } from "../../formats/tatham.js";
import { newGame, play, problem, status } from "../../mirror/index.js";
import { nextSteps } from "../advice.js";
import { EXIT } from "../exit.js";
import { about, createFile, readFile, readStandardInput } from "../files.js";
import { print, printable } from "../output.js";
import { fixedGame, gameFileText } from "../template.js";

/** The moves up to the end of the game. A mouse can go on clicking after that, which the engine would not allow. */
function playableMoves({ layout, moves, ifUnfinished }: ImportedGame): readonly string[] {
  let game = newGame({ layout });
  let played = 0;
  const isOn = (): boolean => ["ready", "playing"].includes(status(game)) && !problem(game);
  for (; played < moves.length && isOn(); played++) game = play(game, moves[played] ?? "");
  const fault = problem(game) ?? (isOn() ? ifUnfinished : undefined);
  if (fault) throw new Failure(fault);
  return moves.slice(0, played);
}

/** The text of a game file for what another program saved. */
export function convert(bytes: Buffer): string {
  const games = importGames(bytes);
  const nameOf = (index: number): string => (games.length > 1 ? `Game${index + 1}` : "Game");
  const written = games.map((game, index) => {
    const moves = games.length > 1 ? about(`board ${index + 1}`, () => playableMoves(game)) : playableMoves(game);
    return fixedGame(nameOf(index), game.layout, moves);
  });
  return gameFileText(written);
}

export async function run(source: string, { out }: { out?: string }): Promise<number> {
  const isId = isTathamId(source) && !existsSync(source);
  const given = source === "-" ? await readStandardInput() : isId ? Buffer.from(source) : undefined;
  const name = source === "-" ? "standard input" : isId && source.length > 40 ? `${source.slice(0, 40)}…` : source;
  const text = about(name, () => convert(given ?? readFile(source)));

  if (out === undefined) {
    process.stdout.write(text);
  } else {
    createFile(out, text);
    print(`Wrote ${printable(out)}.`, ...nextSteps(out));
  }
  return EXIT.ok;
}
