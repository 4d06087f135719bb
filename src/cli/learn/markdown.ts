// Draws the Markdown of a lesson for a terminal.
import { stripVTControlCharacters } from "node:util";
import { type MarkedToken, marked, type Token, type Tokens } from "marked";
import type { Colors } from "../output.js";
import { wrapWords } from "../terminal/wrap.js";

/** Stands for a space in a code span until the lines are filled, so that a span is never cut in two. */
const GLUE = "\0";

export function drawMarkdown(markdown: string, width: number, colors: Colors): string[] {
  const inline = (tokens: readonly Token[] = []): string => (tokens as MarkedToken[]).map(span).join("");

  function span(token: MarkedToken): string {
    if (token.type === "codespan") return colors.cyan(token.text.replaceAll(" ", GLUE));
    if (token.type === "strong") return colors.bold(inline(token.tokens));
    if ("tokens" in token && token.tokens) return inline(token.tokens);
    return "text" in token ? token.text : " ";
  }

  const blocks = (tokens: readonly Token[], room: number): string[] =>
    (tokens as MarkedToken[]).flatMap((token) => block(token, room));

  function block(token: MarkedToken, room: number): string[] {
    switch (token.type) {
      case "space":
        return [""];
      case "heading":
        return [colors.bold(inline(token.tokens))];
      case "code":
        return token.text.split("\n").map((line) => line && `    ${colors.cyan(line)}`);
      case "list":
        return token.items.flatMap((item, index) => {
          const mark = token.ordered ? `${Number(token.start) + index}. ` : "- ";
          const lines = blocks(item.tokens, room - mark.length);
          return lines.map((line, row) => (row === 0 ? mark : " ".repeat(mark.length)) + line);
        });
      case "table":
        return drawTable([token.header, ...token.rows]);
      case "html":
        return [];
      default:
        return wrapWords(span(token).split(/\s+/), room);
    }
  }

  function drawTable(rows: readonly Tokens.TableCell[][]): string[] {
    const cells = rows.map((row) => row.map(({ tokens }) => inline(tokens)));
    const lengthOf = (cell = ""): number => stripVTControlCharacters(cell).length;
    const padded = (cell: string, x: number): string =>
      cell + " ".repeat(Math.max(...cells.map((row) => lengthOf(row[x]))) - lengthOf(cell));
    return cells.map((row, y) => (y === 0 ? colors.bold : String)(row.map(padded).join("  ").trimEnd()));
  }

  return blocks(marked.lexer(markdown), width).map((line) => line.replaceAll(GLUE, " "));
}
