// Has the compiler play a game file, and works out the edits that add moves to one.
import ts from "typescript";
import type { Answers } from "../../../src/compiler/boards.js";
import { findGames, PROBES, probeText, textAt, type WrittenGame } from "../../../src/compiler/games.js";
import { addMoves, applyEdit, type Edit } from "../../../src/compiler/moves.js";
import { findAlias, outlineOf, type Span, type SyntaxNode } from "../../../src/compiler/outline.js";
import { isPlain, typeReader, type Value } from "../../../src/compiler/value.js";
import { type CompilerError, describeError, errors } from "./language.js";
import { mirrorAgrees } from "./mirror.js";
import { open } from "./project.js";

const GAME = "/game.ts";
const PROBE = "/probe.ts";

/** A game as the compiler played it. */
export interface Played {
  readonly board: Answers["board"];
  readonly note: Answers["note"];
  readonly hint: Answers["hint"] | undefined;
  /** Unless it holds something that is no literal. */
  readonly setup: Value;
  /** The second type argument, as it is written. */
  readonly writtenMoves: string;
  /** Whether the moves are a tuple, which a longer one must spread. */
  readonly spread: boolean;
  /** Where `Minesweeper<…>` stands, and where its alias is named. */
  readonly span: Span;
  readonly nameOffset: number;
  readonly cost: { readonly version: string; readonly milliseconds: number; readonly instantiations: number };
  /** `undefined` when the arguments are no values, which a function could be given. */
  readonly mirrorAgrees: boolean | undefined;
}

/** Why a text gives no board. */
export interface Fault {
  readonly fault: string;
  /** Set when the compiler never finished. */
  readonly stopped?: true;
}

const asTree = (file: ts.SourceFile | undefined) => file as unknown as SyntaxNode;
const parse = (text: string) => asTree(ts.createSourceFile(GAME, text, ts.ScriptTarget.Latest, true));
const gameIn = (tree: SyntaxNode): WrittenGame | undefined => findGames(outlineOf(tree, ts.SyntaxKind))[0];

const faultOf = ({ line, message }: CompilerError): Fault => ({ fault: `Line ${line}: ${message.split("\n")[0]}` });

/** Plays the file's first game. A hint can cost more than the game, so it is worked out only on request or after `?`. */
export function readGame({ text, withHint }: { text: string; withHint: boolean }): Played | Fault {
  const tree = parse(text);
  const game = gameIn(tree);
  const service = open(game ? { [GAME]: text, [PROBE]: probeText(text, game) } : { [GAME]: text });
  const [syntaxError] = service.getSyntacticDiagnostics(GAME);
  if (syntaxError) return faultOf(describeError(syntaxError));
  if (!game)
    return { fault: 'The file holds no game. One looks like: type Game = Minesweeper<{ level: "easy" }, "c3">' };

  const started = performance.now();
  const program = service.getProgram() as ts.Program;
  const checker = program.getTypeChecker();
  const countedBefore = program.getInstantiationCount();
  const reader = typeReader<ts.Type, ts.Symbol>(checker, ts);
  const probes = asTree(program.getSourceFile(PROBE));
  const ask = (question: keyof Answers): Value =>
    reader.value(checker.getTypeAtLocation(findAlias(probes, ts.SyntaxKind, PROBES[question]) as ts.Node));

  const input = ask("input") as Answers["input"];
  const asksForHint = withHint || String(input.moves).includes("?");
  const values = { board: ask("board"), note: ask("note"), hint: asksForHint ? ask("hint") : undefined };
  if (!isPlain(values)) {
    // The compiler answers `any` when it meets an error. Only checking the whole file tells which.
    const [error] = errors({ files: { [GAME]: text }, paths: [GAME] });
    return error ? faultOf(error) : { fault: "The compiler gave up: this game is too large for it." };
  }
  const answers = values as unknown as Pick<Played, "board" | "note" | "hint">;
  const milliseconds = performance.now() - started;
  return {
    ...answers,
    setup: isPlain(input.setup) ? input.setup : undefined,
    writtenMoves: game.moves ? textAt(text, game.moves) : '""',
    spread: Array.isArray(input.moves),
    span: { start: game.type.start, end: game.type.end },
    nameOffset: findAlias(tree, ts.SyntaxKind, game.name).getStart(),
    cost: { version: ts.version, milliseconds, instantiations: program.getInstantiationCount() - countedBefore },
    mirrorAgrees: isPlain(input) ? mirrorAgrees(input, answers) : undefined,
  };
}

/** One edit for each move, to be made in order: each becomes a step of the editor's undo. */
export function addMovesTo({ text, moves, spread }: { text: string; moves: string[]; spread: boolean }): Edit[] {
  let edited = text;
  return moves.flatMap((move) => {
    const game = gameIn(parse(edited));
    if (!game) return [];
    const edit = addMoves(edited, game, [move], spread);
    edited = applyEdit(edited, edit);
    return [edit];
  });
}
