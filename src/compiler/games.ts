import type { Outline, Span, Written } from "./outline.js";

/** `type Name = Minesweeper<Setup, Moves>`, as it is written in a file. */
export interface WrittenGame {
  readonly name: string;
  readonly type: Written;
  readonly setup: Written;
  readonly moves: Written | undefined;
}

export function findGames(outline: Outline): WrittenGame[] {
  return outline.flatMap(({ name, type }) => {
    const [setup, moves] = type.kind === "reference" && type.name === "Minesweeper" ? type.typeArguments : [];
    return setup ? [{ name, type, setup, moves }] : [];
  });
}

export const textAt = (text: string, { start, end }: Span): string => text.slice(start, end);

/** The aliases that `probeText` adds. Each is one question, and costs nothing until it is asked. */
export const PROBES = {
  board: "__TypesweeperBoard",
  note: "__TypesweeperNote",
  hint: "__TypesweeperHint",
  input: "__TypesweeperInput",
} as const;

/**
 * A game file with questions about one game added to its end. `Minesweeper<…>` is only a picture for the hover, so the
 * questions pass its two arguments to the types that give data. They stand in the same file to see the same names.
 */
export function probeText(text: string, { setup, moves }: WrittenGame): string {
  const [setupText, movesText] = [textAt(text, setup), moves ? textAt(text, moves) : '""'];
  const of = (type: string): string => `__Typesweeper.${type}<__TypesweeperGame>`;
  return `${text}
;import type * as __Typesweeper from "typesweeper";
type __TypesweeperGame = __Typesweeper.Play<__Typesweeper.NewGame<${setupText}>, ${movesText}>;
type ${PROBES.board} = { status: ${of("Status")}; rows: ${of("Rows")}; minesLeft: ${of("MinesLeft")}; problem: ${of("Problem")} };
type ${PROBES.note} = ${of("Show")} extends { note: infer Note } ? Note : undefined;
type ${PROBES.hint} = ${of("Hint")};
type ${PROBES.input} = { setup: ${setupText}; moves: ${movesText} };
`;
}
