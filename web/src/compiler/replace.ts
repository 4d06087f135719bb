// Writes a new game into a file. It reads only the syntax, so it works whatever is wrong with the types.
import ts from "typescript";
import { chooseGame, findGames } from "../../../src/compiler/games.js";
import { applyEdit } from "../../../src/compiler/moves.js";
import { outlineOf, type SyntaxNode } from "../../../src/compiler/outline.js";
import { type NewGame, writtenArguments } from "../new-game.js";
import { createProgram } from "./project.js";
import type { Fault } from "./reading.js";

const GAME = "/game.ts";

interface Replacement {
  readonly text: string;
  readonly name: string | undefined;
  readonly game: NewGame;
}

/** The file with `game` in place of the arguments of the game so named, or else of its first, and nothing else lost. */
export function replaceGame({ text, name, game }: Replacement): { text: string } | Fault {
  const program = createProgram([{ path: GAME, text }]);
  const file = program.getSourceFile(GAME) as ts.SourceFile;
  const games = findGames(outlineOf(file as unknown as SyntaxNode, ts.SyntaxKind));
  if (games.length === 0) return { fault: "The file holds no setup and moves for a new game to replace." };

  const { alias, type, isLive } = games.find((each) => each.name === name) ?? chooseGame(games, "first");
  const error = program.getSyntacticDiagnostics(file).find(({ start }) => start >= type.start && start <= type.end);
  if (error || text[type.end - 1] !== ">") {
    const line = file.getLineAndCharacterOfPosition(error?.start ?? type.end).line + 1;
    return { fault: `A syntax error in line ${line} hides where the game ends, so a new one cannot replace it.` };
  }

  const opening = text.indexOf("<", type.start) + 1;
  const head = text.slice(type.start, opening);
  // A referee round the old game, such as `AssertWon`, would only find fault with the new one.
  const replaced = applyEdit(text, { ...alias.type, text: `${head}${writtenArguments(game, isLive)}>` });
  const needsImport = !/["']typesweeper["']/.test(text) && /^\w+<$/.test(head);
  return { text: `${needsImport ? `import type { ${head.slice(0, -1)} } from "typesweeper";\n` : ""}${replaced}` };
}
