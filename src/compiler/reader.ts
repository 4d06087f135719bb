import type { Answers, Question, Verdict } from "./answers.js";
import type { Compiler } from "./compiler.js";
import { despiteDisconnection } from "./disconnection.js";
import { type GameFile, type GameSource, readSource, whyNoAnswer } from "./game-file.js";
import type { Choice } from "./games.js";
import { KeptGame, pathTo, SPELLABLE } from "./kept-game.js";

/** A game as the compiler played it. It is plain data. */
export interface Reading extends GameSource, Pick<Answers, "board" | "shape" | "note" | "moveCount"> {}

/** After going back past a replay, this many further moves can be taken back before the next. */
const UNDOABLE = 32;

/**
 * Gives the board of whatever text it is handed. Where that differs from the last one only in its latest moves, the
 * compiler plays just those; that is seen in nothing but the time.
 */
export class GameReader {
  /** The compiler's work on games so far. */
  instantiations = 0;
  private kept: KeptGame | undefined;

  constructor(readonly compiler: Compiler) {}

  /** A syntax error, a file with no such game, and a game that does not compile are each a `Failure`. */
  read(file: GameFile, choice: Choice): Reading {
    return this.played(readSource(this.compiler, file, choice));
  }

  /** The game as it stood after its first `at` moves. Every question about the result is about that board. */
  rewind(source: GameSource, at: number): Reading {
    return this.played({ ...source, at });
  }

  /** Asks about a game, or about how it stood after its first `moveCount` moves. */
  ask<Asked extends Question>(source: GameSource, question: Asked, moveCount = source.at): Answers[Asked] {
    return this.follow(source, moveCount, [question]) as Answers[Asked];
  }

  /** Judges a move, counted from 1, on the board before it. One that opens nothing has no verdict. */
  verdictOn(source: GameSource, number: number): Verdict | undefined {
    // Zeros before the row can make a good move too long to spell.
    const move = source.script.moves[number - 1]?.text.replace(/(?<=[a-z])0+(?=\d)/i, "") ?? "";
    if (!SPELLABLE.test(move)) return undefined;
    return this.follow(source, number - 1, [...pathTo(move), "verdict"]) as Verdict | undefined;
  }

  /** Frees the kept checker. The reader can still be used. */
  close(): void {
    this.kept?.close();
    this.kept = undefined;
  }

  private played(source: GameSource): Reading {
    const [board, shape, note] = [this.ask(source, "board"), this.ask(source, "shape"), this.ask(source, "note")];
    return { ...source, board, shape, note, moveCount: this.ask(source, "moveCount") };
  }

  private follow(source: GameSource, moveCount: number | undefined, path: readonly string[]): unknown {
    const moves = source.script.moves.slice(0, moveCount).map(({ text }) => text);
    const reply = despiteDisconnection(
      () => {
        const reused = this.kept?.reaches(source, moves) ? this.kept : undefined;
        const before = reused?.instantiations ?? 0;
        const kept = reused ?? this.replay(source, moves);
        const reply = kept.ask(moves, path);
        this.instantiations += kept.instantiations - before;
        return reply;
      },
      () => this.close(),
    );
    if (reply) return reply.answer;
    // A checker remembers the `any` that it gave, and would give it for other questions too.
    this.close();
    throw whyNoAnswer(this.compiler, source);
  }

  private replay(source: GameSource, moves: readonly string[]): KeptGame {
    const undoable = this.kept?.isPast(source, moves) ? UNDOABLE : 0;
    this.close();
    this.kept = new KeptGame(this.compiler, source, moves, undoable);
    return this.kept;
  }
}
