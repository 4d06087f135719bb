// What people try to import that we know and do not read. Each gets its name, and what to do instead.
import { latin1, toHex } from "./bytes.js";
import type { Input } from "./importer.js";

/** Before version 0.97, an MVF starts as an MBF of a standard level would, and goes on with the mouse. */
function isMvf({ bytes }: Input): boolean {
  if (latin1(bytes, 0, 18) === "\x11Minesweeper Clone") return true;
  const isLevel = ["0808000a", "10100028", "1e100063"].includes(toHex(bytes.subarray(0, 4)));
  return isLevel && bytes.length > 4 + 2 * (bytes[3] ?? 0) + 100;
}

/** How a drawn board names its grid. */
const OTHER_GRID = /mines? left, (wrapped )?\w+ grid\b|\bgrid: "(hex|knight|stencil|wrapped)/;

/** An import of ours, or how a standalone file introduces itself. */
const GAME_FILE = /^\s*(import|\}).* from ["']typesweeper["']|^\/\/ Minesweeper, played by the TypeScript compiler/;

const textLines = ({ lines }: Input): string[] => lines.filter((line) => line.trim() !== "");

const REFUSALS: readonly [recognizes: (input: Input) => boolean, message: string][] = [
  [
    isMvf,
    "is an MVF replay of Minesweeper Clone, which is not read. Convert it to RAWVF with parser_mvf from minesweeper-rawvf, and import that",
  ],
  [
    ({ lines }) => lines.some((line) => /^\s*SAVEFILE\s*:\d+:Simon Tatham/.test(line)),
    "is a Tatham save file, which is not read. Load it in Mines, copy the game ID from Game > Specific, and import that",
  ],
  [
    (input) => textLines(input).every((line) => /^\W*(https?:\/\/)?(www\.)?minesweeper\.online\/\S*\s*$/i.test(line)),
    "is a minesweeper.online link, which holds a game's number and no board. Import the board as a PTTACG string, or write it as a grid of * and .",
  ],
  [
    ({ bytes }) => ["504b0304", "d0cf11e0"].includes(toHex(bytes.subarray(0, 4))),
    "is a workbook or an archive. Save the sheet as CSV, or unpack the file, and import that",
  ],
  [({ lines }) => lines.some((line) => GAME_FILE.test(line)), "is a game file already, and needs no import"],
  [
    ({ lines }) => lines.some((line) => OTHER_GRID.test(line)),
    "is a board on another grid than the plain one, where its numbers would be wrong. Write it as a game's position, with its grid and wrap",
  ],
];

export const refusalOf = (input: Input): string | undefined =>
  textLines(input).length > 0 ? REFUSALS.find(([recognizes]) => recognizes(input))?.[1] : undefined;
