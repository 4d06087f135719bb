// Reads a board back from the lines on the screen.

/** @type {Record<string, string>} */
const FACES = { "▒": "#", "▲": "F", " ": "0" };

/**
 * The rows of a live board in shade, or of a hover, in the alphabet of `Rows`. A row that is cut off at the side is left out.
 * @type {(lines: string[]) => string[]}
 */
export const rowsOn = (lines) =>
  lines.flatMap((line) => {
    const [, shaded] = /^\s*_\d+: "(.*)│\d+"/.exec(line) ?? [];
    // A cell follows each gap, and the last gap ends the row.
    if (shaded) return [shaded.replace(/.(.?)/g, (_, cell) => FACES[cell] ?? cell)];
    const [, cells] = /^\s*"\d+": "(.*)"/.exec(line) ?? [];
    return cells === undefined ? [] : [cells.replaceAll(" ", "").replaceAll(".", "0")];
  });

/**
 * The live board's line for a parameter, such as `_game`.
 * @type {(lines: string[], name: string) => string | undefined}
 */
export const lineOf = (lines, name) => lines.find((line) => line.trimStart().startsWith(`${name}:`));

/**
 * Where the next move is typed, counted from 1.
 * @type {(text: string) => [line: number, column: number]}
 */
export function endOfMoves(text) {
  const lines = text.slice(0, text.lastIndexOf("`")).split("\n");
  return [lines.length, (lines.at(-1)?.length ?? 0) + 1];
}
