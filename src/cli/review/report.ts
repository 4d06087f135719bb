// A review as it is printed for a person.
import type { Reading } from "../../compiler/index.js";
import { type Doubt, doubtAbout, type ReviewedMove, summarize } from "../../compiler/review.js";
import { lastCellIn } from "../../formats/cells.js";
import { drawRows, drawStatus } from "../draw.js";
import { colors, printable } from "../output.js";
import { wrap } from "../terminal/wrap.js";

export interface ShownMove extends ReviewedMove {
  /** The board before the move, if it is to be drawn. */
  readonly rows?: readonly string[] | undefined;
}

const LABEL_COLORS: Record<Doubt["label"], (text: string) => string> = {
  forced: colors.cyan,
  needless: colors.yellow,
  blunder: colors.red,
  unknown: colors.dim,
  "wrong flag": colors.magenta,
};

/** A reason that wraps into less room than this is harder to read than one that runs on. */
const NARROWEST_REASON = 30;

const widest = (texts: readonly string[]): number => Math.max(...texts.map(({ length }) => length));

/** A line for each doubtful move, in columns: its number, the move, the verdict and the reason. */
function doubtLines(moves: readonly ShownMove[], { shape }: Reading, width: number): string[] {
  const doubts = moves.flatMap((move) => {
    const doubt = doubtAbout(move);
    return doubt ? [{ ...move, ...doubt, number: `move ${move.move}` }] : [];
  });
  const [numberWidth, textWidth, labelWidth] = [
    widest(doubts.map(({ number }) => number)),
    widest(doubts.map(({ text }) => text)),
    widest(doubts.map(({ label }) => label)),
  ];

  return doubts.flatMap(({ number, text, label, reason, cell, rows }, index) => {
    const start = `${number.padEnd(numberWidth)}  ${text.padEnd(textWidth)}  `;
    const indent = start.length + labelWidth + 2;
    const [first, ...rest] = width - indent >= NARROWEST_REASON ? wrap(reason, width - indent) : [reason];
    return [
      ...(rows || index === 0 ? [""] : []),
      `${start}${LABEL_COLORS[label](label.padEnd(labelWidth))}  ${first}`,
      ...rest.map((line) => " ".repeat(indent) + line),
      ...drawRows(rows ?? [], colors, { shape, cursor: lastCellIn(cell) }),
    ];
  });
}

/** The whole review. `width` is the terminal's, or 0 where lines are not to be wrapped. */
export function report(reading: Reading, moves: readonly ShownMove[], width: number): string[] {
  const count = `${moves.length} ${moves.length === 1 ? "move" : "moves"}`;
  const head = `${colors.bold(printable(reading.game.name))}: ${drawStatus(reading, colors)}, ${count}`;
  const summary = summarize(moves).flatMap((line) => (width > 0 ? wrap(line, width) : [line]));
  return moves.length === 0 ? [head] : [head, ...doubtLines(moves, reading, width), "", ...summary];
}
