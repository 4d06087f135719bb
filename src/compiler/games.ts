import { Failure } from "../failure.js";
import type { Alias, Outline, Written } from "./outline.js";

/** `type Name = Minesweeper<Setup, Moves>`, or the same with `LiveGame`, as it is written in a file. */
export interface WrittenGame {
  readonly name: string;
  readonly alias: Alias;
  /** `Minesweeper<…>` itself, without what the alias has round it. */
  readonly type: Written;
  readonly isLive: boolean;
  /** Whether it is any other type that gives a game. Then all of it is its `setup`, and it takes no moves. */
  readonly isComputed: boolean;
  readonly setup: Written;
  readonly moves: Written | undefined;
  /** Where the moves are the name of an alias in this file, and no other game's: what that alias stands for. */
  readonly aliasedMoves: Written | undefined;
}

const GAME_TYPES = ["Minesweeper", "LiveGame"];
const REFEREES = ["AssertWon", "AssertValid"];

/** The type inside any brackets and referees. */
export function unwrapped(type: Written): Written {
  if (type.kind === "parentheses") return unwrapped(type.inner);
  const isReferee = type.kind === "reference" && REFEREES.includes(type.name);
  const [only, second] = type.kind === "tuple" ? type.items : isReferee ? type.typeArguments : [];
  return only && !second ? unwrapped(only) : type;
}

/** How often a type names an alias, as far as the outline goes. */
function usesOf(name: string, type: Written): number {
  const inside = (parts: readonly Written[]): number => parts.reduce((sum, part) => sum + usesOf(name, part), 0);
  if (type.kind === "reference") return Number(type.name === name) + inside(type.typeArguments);
  return inside(type.kind === "tuple" ? type.items : type.kind === "parentheses" ? [type.inner] : []);
}

function ownAlias(outline: Outline, moves: Written | undefined): Written | undefined {
  if (moves?.kind !== "reference") return undefined;
  const uses = outline.reduce((sum, { type }) => sum + usesOf(moves.name, type), 0);
  return uses === 1 ? outline.find(({ name }) => name === moves.name)?.type : undefined;
}

export function findGames(outline: Outline): WrittenGame[] {
  return outline.flatMap((alias) => {
    const type = unwrapped(alias.type);
    if (type.kind !== "reference" || !GAME_TYPES.includes(type.name)) return [];
    const [setup, moves] = type.typeArguments;
    const isLive = type.name === "LiveGame";
    return setup
      ? [
          {
            name: alias.name,
            alias,
            type,
            isLive,
            isComputed: false,
            setup,
            moves,
            aliasedMoves: ownAlias(outline, moves),
          },
        ]
      : [];
  });
}

export const NO_GAME = 'holds no game. A game looks like: export type Game = Minesweeper<{ level: "beginner" }, "e5">';

/** Which game of a file is meant. */
export type Choice = "first" | "last" | { readonly name: string } | WrittenGame;

export const isFound = (choice: Choice): choice is WrittenGame => typeof choice !== "string" && "alias" in choice;

/** A game inside a referee is more likely a test than the one being played, so it is taken only if no game is bare. */
export function chooseGame(games: readonly WrittenGame[], choice: Choice): WrittenGame {
  const bare = games.filter(({ alias, type }) => alias.type === type);
  const game =
    typeof choice === "string"
      ? (bare.length > 0 ? bare : games).at(choice === "first" ? 0 : -1)
      : games.find(({ name }) => name === choice.name);
  if (game) return game;
  if (games.length === 0 || typeof choice === "string") throw new Failure(NO_GAME);
  throw new Failure(`holds no game named ${choice.name}, only ${games.map(({ name }) => name).join(", ")}`);
}
