/** The edits that start a game afresh. Neither loses a move. */
import { applyEdit, escaped, lineEndOf, type Reading, removeMoves, textAt } from "../../compiler/index.js";
import { hoverGame, type Literal, typeText } from "../../formats/game-text.js";
import { liveBoardText } from "../../formats/live-text.js";
import { formatted } from "../formatter.js";
import { type SetupOptions, setupOf } from "../setup.js";

/** The game that a live board shows; and the rest of it, if that holds nothing but the names that `init` wrote. */
const LIVE_BOARD = /LiveBoard<([\w$]+)((?:, \[\d+, \d+\])?> = \((?:[\s,.]|_\w*\b)*\) => (?:_says\b|\{\}))?/g;

/** Adds a game of the same kind and theme to the end of the file. A live board turns to it, and takes its size. */
export function withNewGame({ file, game, input }: Reading, options: SetupOptions): { text: string; name: string } {
  let number = 2;
  while (new RegExp(`\\bGame${number}\\b`).test(file.text)) number++;
  const name = `Game${number}`;
  const { theme } = Object(input.setup) as { theme?: Literal };
  const setup = setupOf({ ...options, theme });
  const [kind] = textAt(file.text, game.type).split("<");
  const lineEnd = lineEndOf(file.text);
  const written = game.isLive
    ? `// prettier-ignore\nexport type ${name} = ${kind}<${typeText(setup)}, \`\n\`>;`
    : hoverGame(name, setup, "", kind);
  const alias = formatted(file.path, written).trimEnd().replace(/\r?\n/g, lineEnd);
  const before = file.text.replace(LIVE_BOARD, (board, shown: string, lines?: string) => {
    if (shown !== game.name) return board;
    return lines ? liveBoardText(name, setup).replaceAll("\n", lineEnd) : `LiveBoard<${name}`;
  });
  return { name, text: before + (before.endsWith("\n") ? "" : lineEnd) + lineEnd + alias + lineEnd };
}

const KEPT = "// Before a restart:";

/** Takes back the last `count` moves, and keeps them in a comment at the top of the game's lines. */
export function withoutMoves(reading: Reading, count: number): string | undefined {
  const { file, game, script } = reading;
  const edit = removeMoves(reading, count);
  if (!edit) return undefined;
  // A comment directly above the alias, such as `prettier-ignore`, must stay there.
  const above = file.text.slice(0, game.alias.start).split("\n").slice(0, -1);
  while (above.at(-1)?.trimStart().startsWith("//") && !above.at(-1)?.includes(KEPT)) above.pop();
  const at = above.reduce((length, line) => length + line.length + 1, 0);
  const moves = escaped(script.moves.map(({ text }) => text));
  const comment = { start: at, end: at, text: `${KEPT} ${moves}${lineEndOf(file.text)}` };
  return (edit.start < at ? [comment, edit] : [edit, comment]).reduce(applyEdit, file.text);
}
