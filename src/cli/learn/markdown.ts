// Draws the little Markdown that lessons use, for a terminal.
import type { Colors } from "../output.js";

/** A code span, in two backticks or one. */
const codeSpan = /`` ?(.+?) ?``(?!`)|`([^`]+)`/g;

export function drawMarkdown(markdown: string, width: number, colors: Colors): string[] {
  let inCode = false;
  return markdown.split("\n").flatMap((line) => {
    if (line.startsWith("```")) {
      inCode = !inCode;
      return [];
    }
    if (inCode) return [line && `    ${colors.cyan(line)}`];
    if (line.startsWith("#")) return [colors.bold(line.replace(/^#+ /, ""))];
    // A table's columns are already padded to line up.
    if (line.startsWith("|")) return [line];
    return wrap(wordsOf(line, colors), width);
  });
}

interface Word {
  readonly drawn: string;
  /** Its width on the screen, which color codes do not add to. */
  readonly width: number;
}

function wordsOf(line: string, colors: Colors): Word[] {
  // A code span counts as part of one word, so that it is never cut in two.
  const words = line.replace(/\[([^\]]+)\]\([^) ]+\)/g, "$1").match(/(?:``.+?``(?!`)|`[^`]+`|\S)+/g) ?? [];
  return words.map((word) => {
    const draw = (paint: (code: string) => string): string =>
      word
        .replaceAll("**", "")
        .replace(codeSpan, (_, double?: string, single?: string) => paint(double ?? single ?? ""));
    return { drawn: draw(colors.cyan), width: draw(String).length };
  });
}

function wrap(words: readonly Word[], width: number): string[] {
  const lines: string[] = [];
  let line: string[] = [];
  let used = 0;
  for (const word of words) {
    if (line.length > 0 && used + word.width > width) {
      lines.push(line.join(" "));
      [line, used] = [[], 0];
    }
    line.push(word.drawn);
    used += word.width + 1;
  }
  return [...lines, line.join(" ")];
}
