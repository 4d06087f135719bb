// Reads a board back from the lines on the screen.

/**
 * The rows of a live board or a hover, in the alphabet of `Rows`. A row that is cut off at the side is left out.
 * @type {(lines: string[]) => string[]}
 */
export const rowsOn = (lines) =>
  lines.flatMap((line) => {
    const [, cells] = /^\s*(?:_\d+|"\d+"): "(.*)"/.exec(line) ?? [];
    return cells === undefined ? [] : [cells.replace(/[ [\]]/g, "").replaceAll(".", "0")];
  });

/**
 * The live board's line for a parameter, such as `_is`.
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
