// Writes a new game into a file. It reads only the syntax, so it works whatever is wrong with the types.
import ts from "typescript";
import { chooseGame, findGames } from "../../../src/compiler/games.js";
import { applyEdit } from "../../../src/compiler/moves.js";
import { outlineOf, type SyntaxNode } from "../../../src/compiler/outline.js";
import { type NewGame, writtenArguments } from "../new-game.js";
import { createProgram } from "./project.js";
import type { Fault } from "./reading.js";

const GAME = "/game.ts";

/** The file with `game` in place of its first game's arguments, and nothing else lost. */
export function replaceGame({ text, game }: { text: string; game: NewGame }): { text: string } | Fault {
  const program = createProgram([{ path: GAME, text }]);
  const file = program.getSourceFile(GAME) as ts.SourceFile;
  const games = findGames(outlineOf(file as unknown as SyntaxNode, ts.SyntaxKind));
  if (games.length === 0) return { fault: "The file holds no game for a new one to replace." };

  const { alias, type, isLive } = chooseGame(games, "first");
  const error = program.getSyntacticDiagnostics(file).find(({ start }) => start >= type.start && start <= type.end);
  if (error || text[type.end - 1] !== ">") {
    const line = file.getLineAndCharacterOfPosition(error?.start ?? type.end).line + 1;
    return { fault: `A syntax error in line ${line} hides where the game ends, so a new one cannot replace it.` };
  }

  const opening = text.indexOf("<", type.start) + 1;
  const name = text.slice(type.start, opening);
  // A referee round the old game, such as `AssertWon`, would only find fault with the new one.
  const replaced = applyEdit(text, { ...alias.type, text: `${name}${writtenArguments(game, isLive)}>` });
  const needsImport = !/["']typesweeper["']/.test(text) && /^\w+<$/.test(name);
  return { text: `${needsImport ? `import type { ${name.slice(0, -1)} } from "typesweeper";\n` : ""}${replaced}` };
}
