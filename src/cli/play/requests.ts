import { splitMoves } from "../../compiler/index.js";

/** What a player can ask of a game. */
export type Request =
  | { readonly kind: "play"; readonly moves: readonly string[] }
  | { readonly kind: "start"; readonly level: string; readonly noGuess: boolean }
  | { readonly kind: "hint" | "undo" | "quit" };

const WORDS = new Map<string, Request>([
  ["h", { kind: "hint" }],
  ["hint", { kind: "hint" }],
  ["u", { kind: "undo" }],
  ["undo", { kind: "undo" }],
  ["q", { kind: "quit" }],
  ["quit", { kind: "quit" }],
  ["exit", { kind: "quit" }],
]);

/** What a line asks for: one of the words above, or moves, and a hint if it holds a `?`. */
export function requestsOf(line: string): Request[] {
  const word = WORDS.get(line.trim().toLowerCase());
  if (word) return [word];
  const moves = splitMoves(line).map((move) => move.replace(/[\s,;]+/, " "));
  const requests: Request[] = moves.length > 0 ? [{ kind: "play", moves }] : [];
  return line.includes("?") ? [...requests, { kind: "hint" }] : requests;
}
