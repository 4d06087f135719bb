// The many ways to write a cell, brought down to a few symbols.

/** Each symbol, then its other spellings. Words are as in Discord's emoji, a spreadsheet or a program's output. */
const SPELLINGS = [
  "* 💣 💥 MINE BOMB BOOM COLLISION",
  ". · ⬜ ◻ SAFE EMPTY",
  "# ⬛ ■ █ ▓ ▒ ░ ◼",
  "F 🚩 FLAG",
  "0 ZERO FALSE",
  "1 ONE TRUE",
  "2 TWO",
  "3 THREE",
  "4 FOUR",
  "5 FIVE",
  "6 SIX",
  "7 SEVEN",
  "8 EIGHT",
].map((line) => line.split(" "));

const SYMBOLS = new Map<string, string>([
  ...SPELLINGS.flatMap(([symbol = "", ...others]) => others.map((other) => [other, symbol] as const)),
  ["NULL", ""],
  ["NONE", ""],
]);

/** Makes wide and decorated characters plain, so that `1️⃣` and `１` are both `1`. */
export const plainText = (text: string): string => text.normalize("NFKC").replace(/\uFE0F|\u20E3|[\u200B\uFEFF]/g, "");

/** An empty cell is `""`. Text that is no known cell comes back in capitals. */
export function symbolOf(cell: string): string {
  const text = cell.toUpperCase().replace(/^(-?\d)\.0+$/, "$1");
  return SYMBOLS.get(text) ?? text;
}

/** Whether a text is one cell, and not a row of them or a word. */
export const isOneCell = (text: string): boolean => /^(.?|-1)$/su.test(symbolOf(text));

/** The symbols that stand for a safe cell with no number. Where a grid has none, blanks may be its safe cells. */
export const hasSafeSymbol = (text: string): boolean => /[._·⬜◻0]|-(?!1)/u.test(text);
