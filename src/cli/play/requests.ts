import { splitMoves } from "../../compiler/index.js";
import type { SetupOptions } from "../setup.js";

export type Command = "hint" | "odds" | "undo" | "redo" | "restart" | "quit";

/** What a typed line can ask of a game. */
export type LineRequest = { readonly kind: "play"; readonly moves: readonly string[] } | { readonly kind: Command };

/** The screen also has a menu for a new game, and can look back: `by` some moves, or `to` the board after so many. */
export type Request =
  | LineRequest
  | { readonly kind: "start"; readonly options: SetupOptions }
  | { readonly kind: "look"; readonly to?: number; readonly by?: number };

const WORDS: Record<Command, readonly string[]> = {
  hint: ["hint", "h"],
  odds: ["odds", "o"],
  undo: ["undo", "u"],
  redo: ["redo"],
  restart: ["restart"],
  quit: ["quit", "q", "exit"],
};

/** What a line asks for: one of the words above, or moves, then a hint for a `?` and the odds for a `%`. */
export function requestsOf(line: string): LineRequest[] {
  const kind = (Object.keys(WORDS) as Command[]).find((each) => WORDS[each].includes(line.trim().toLowerCase()));
  if (kind) return [{ kind }];
  const moves = splitMoves(line);
  const requests: LineRequest[] = moves.length > 0 ? [{ kind: "play", moves }] : [];
  if (line.includes("?")) requests.push({ kind: "hint" });
  if (line.includes("%")) requests.push({ kind: "odds" });
  return requests;
}
