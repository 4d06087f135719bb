/** Games that are no setup and moves, such as `Show<Solve<G>>`. Only the compiler can tell that an alias is one. */
import type { Compiler, Source } from "./compiler.js";
import { unwrapped, type WrittenGame } from "./games.js";
import type { Alias, Outline } from "./outline.js";

/** An alias of one of these that comes out as `any` is a game that does not compile, and must not go unseen. */
const GAME_MAKERS = ["NewGame", "Play", "Reveal", "Flag", "Chord", "Show", "Solve", "Autoplay"];

const probeName = ({ name }: Alias): string => `__TypesweeperIs${name}`;

const probeText = (text: string, aliases: readonly Alias[]): string => `${text}
;${aliases.map((alias) => `type ${probeName(alias)} = import("typesweeper/step").IsGame<${alias.name}>;`).join("\n")}
0;
`;

function headOf({ type }: Alias): string {
  const inner = unwrapped(type);
  return inner.kind === "reference" ? inner.name : "";
}

/** The exported aliases of a file that are games, besides the `written` ones. The compiler plays each to find out. */
export function findComputedGames(
  compiler: Compiler,
  { path, text }: Required<Source>,
  outline: Outline,
  written: readonly WrittenGame[],
): WrittenGame[] {
  const names = new Set(written.map(({ name }) => name));
  const candidates = outline.filter(({ name, isExported }) => isExported && !names.has(name));
  for (const { name } of candidates) names.add(name);
  // `AssertWon<Game>` is the same game over again.
  const others = candidates.filter((alias) => !names.has(headOf(alias)));
  if (others.length === 0) return [];

  const games = compiler.open([{ path, text: probeText(text, others) }], (program) =>
    others.filter((alias) => {
      program.renewBudget(path);
      const answer = program.value(path, probeName(alias));
      return typeof answer === "boolean" ? answer : GAME_MAKERS.includes(headOf(alias));
    }),
  );
  return games.map((alias) => ({
    name: alias.name,
    alias,
    type: alias.type,
    isLive: false,
    isComputed: true,
    setup: alias.type,
    moves: undefined,
    aliasedMoves: undefined,
  }));
}
