/** Edits to the moves of a game. They are as small as they can be, so comments and layout stay. */
import { tokenize } from "../mirror/internal.js";
import { type GameSource, movesText, scriptOf } from "./game-file.js";
import { type Literals, literalsOf } from "./literals.js";
import { type Span, textAt, type Written } from "./outline.js";

/** Puts `text` in place of a span. */
export interface Edit extends Span {
  readonly text: string;
}

export const applyEdit = (text: string, edit: Edit): string =>
  text.slice(0, edit.start) + edit.text + text.slice(edit.end);

export const lineEndOf = (text: string): string => /\r?\n/.exec(text)?.[0] ?? "\n";

/** The moves of a text, with no `?` or `%`: `"e5, flag a1 ?"` gives `["e5", "flag a1"]`. */
export const splitMoves = (moves: string): string[] =>
  tokenize(moves.replace(/[?%]/g, " ")).moves.map(({ text }) => text);

/** Where a list of moves has lines, a new one starts past this many characters. */
const LINE_LENGTH = 100;

const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });

/** Escapes all that no good move holds, so that the text is safe between any kind of quotes. */
export const escaped = (moves: readonly string[]): string =>
  moves.join(" ").replace(/[^\w!+*? ]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** A line end and an indent that continue the line which holds `at`, if that line is full. */
function breakIfFull(text: string, at: number): string | undefined {
  const line = text.slice(text.lastIndexOf("\n", at - 1) + 1, at);
  return line.length > LINE_LENGTH ? lineEndOf(text) + (/^[ \t]+/.exec(line)?.[0] ?? "  ") : undefined;
}

type Editable = Pick<GameSource, "file" | "game" | "input">;

/**
 * The type to edit. Moves that are written elsewhere are left alone, as long as others can follow them. After a final
 * `?`, or in a live game, none can: then the game's own alias is edited, if it has one.
 */
function holderOf({ game, input }: Editable): Written | undefined {
  const isClosed = game.isLive || scriptOf(game, input.moves).asksForHint;
  return (isClosed && game.aliasedMoves) || game.moves;
}

/** The edit that adds moves to a game. A final `?` stays last, and so does a live game's half-typed move. */
export function addMoves(source: Editable, moves: readonly string[]): Edit {
  const { file, game, input } = source;
  const added = escaped(moves);
  const holder = holderOf(source);
  if (!holder) return insert(game.setup.end, `, "${added}${game.isLive ? " " : ""}"`);

  const whole = movesText(input.moves);
  const script = scriptOf(game, input.moves);
  const literals = literalsOf(file.text, holder, whole);
  const at = game.isLive ? (script.unfinished?.start ?? whole.length) : (script.moves.at(-1)?.end ?? 0);

  if (literals && at >= literals.from) {
    return game.isLive ? addLive(file.text, literals, at, added) : addPlain(file.text, literals, at, added);
  }
  if (game.isLive || whole.slice(at, literals?.from).includes("?")) {
    // The place for the new moves is in a text that is not this game's to change, so the game gets a copy.
    const all = [...script.moves.map(({ text }) => text), ...moves, whole.slice(at).trimStart()];
    return { start: holder.start, end: holder.end, text: `"${escaped(all)}"` };
  }
  return literals ? addPlain(file.text, literals, literals.from, added) : addItem(source, holder, added);
}

/** `[Opening]` and `Opening` both become `[Opening, "e5"]`. */
function addItem({ file, input }: Editable, holder: Written, added: string): Edit {
  if (holder.kind === "tuple") {
    const last = holder.items.at(-1);
    return last ? insert(last.end, `, "${added}"`) : insert(holder.start + 1, `"${added}"`);
  }
  const spread = Array.isArray(input.moves) ? "..." : "";
  return { start: holder.start, end: holder.end, text: `[${spread}${textAt(file.text, holder)}, "${added}"]` };
}

function addPlain(text: string, literals: Literals, at: number, added: string): Edit {
  const place = literals.offsetOf(at);
  const item = literals.itemAt(at);
  if (at === literals.from) {
    // A template may have a blank line waiting for the first move, which then lines up with the closing backtick.
    const [blankLine = "", indent = ""] = /^\r?\n[ \t]*(?=\r?\n([ \t]*))/.exec(text.slice(place, item.end)) ?? [];
    const start = place + blankLine.length;
    return insert(
      start,
      (blankLine.endsWith("\n") ? indent : "") + added + (/[\s,;"'`]/.test(text.charAt(start)) ? "" : " "),
    );
  }
  const lineBreak = breakIfFull(text, place);
  if (lineBreak && text[item.start] === "`") return insert(place, lineBreak + added);
  if (lineBreak && literals.isTuple && place === item.end - 1) return insert(item.end, `,${lineBreak}"${added}"`);
  return insert(place, ` ${added}`);
}

/** In a live game a move counts only once a separator follows it. */
function addLive(text: string, literals: Literals, at: number, added: string): Edit {
  const place = literals.offsetOf(at);
  const lineBreak = text[literals.itemAt(at).start] === "`" && breakIfFull(text, place);
  return insert(place, `${lineBreak || (text[place - 1] === "?" ? " " : "")}${added} `);
}

/** The edit that takes back exactly the last `count` moves, or `undefined` when the game does not spell them out. */
export function removeMoves(source: Editable, count = 1): Edit | undefined {
  const { file, game, input } = source;
  const holder = holderOf(source);
  const whole = movesText(input.moves);
  const literals = holder && literalsOf(file.text, holder, whole);
  const { moves } = scriptOf(game, input.moves);
  const [before, first, last] = [moves[moves.length - count - 1], moves[moves.length - count], moves.at(-1)];
  if (!literals || !first || !last || first.start < literals.from) return undefined;

  // A live move goes with the separators after it, and any other with those before it.
  if (game.isLive)
    return literals.cut(first.start, last.end + (/^[ ,;]*/.exec(whole.slice(last.end))?.[0].length ?? 0));
  return literals.cut(before && before.end > literals.from ? before.end : first.start, last.end);
}
