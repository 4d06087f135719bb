import {
  addMoves,
  applyEdit,
  type Choice,
  Failure,
  type GameReader,
  type Reading,
  removeMoves,
} from "../../compiler/index.js";
import { needsCell, verbOf } from "../../mirror/internal.js";
import { about, replaceFile } from "../files.js";
import { readGameFile, type SavedFile } from "../game-file.js";
import type { SetupOptions } from "../setup.js";
import { withNewGame, withoutMoves } from "./games.js";

/** One game of one text, and what the compiler made of it. */
export interface Turn extends Reading {
  readonly milliseconds: number;
}

/** How many of the offered moves were saved, and why the next one was not. */
export interface Outcome {
  readonly saved: number;
  readonly refusal?: string | undefined;
}

/** How often a change starts over because the editor saved while the compiler was at work. */
const ATTEMPTS = 3;

const movesOf = ({ script }: Reading): string[] => script.moves.map(({ text }) => text);

/**
 * A game that lives in a file. Every change reads the file afresh, has the compiler evaluate the edited text, and saves
 * that only if it is good and the file has not changed meanwhile.
 */
export class Session {
  /** The game as it was last read or saved. */
  turn: Turn;
  private choice: Choice;
  /** The game's moves before the latest run of undos. Redo follows them for as long as the game's own moves do. */
  private undone: { readonly name: string; readonly moves: readonly string[] } | undefined;

  /** Without a `name`, the game is the file's last. */
  constructor(
    readonly reader: GameReader,
    readonly path: string,
    name?: string,
  ) {
    this.choice = name === undefined ? "last" : { name };
    this.turn = about(path, () => this.evaluate(readGameFile(path).text));
  }

  /** Catches up with the file, and tells whether it had changed. */
  refresh(): boolean {
    const before = this.turn;
    about(this.path, () => this.read());
    return this.turn !== before;
  }

  /** Asks the compiler about the game as the file now has it. */
  ask<Answer>(question: (reader: GameReader, reading: Reading) => Answer): Answer {
    this.refresh();
    return about(this.path, () => question(this.reader, this.turn));
  }

  /** Saves the moves up to the first bad one. With `skipIdle`, a lone move that does nothing is not saved either. */
  play(moves: readonly string[], skipIdle = false): Outcome {
    let outcome: Outcome = { saved: 0 };
    this.change((turn) => {
      const { problem } = turn.board;
      outcome = { saved: 0, refusal: problem && `${turn.game.name} must be mended first: ${problem}` };
      if (problem) return undefined;

      let count = moves.length;
      const last = moves.at(-1) ?? "";
      // A live game would not refuse a verb with no cell, but give it the next word that is typed.
      if (turn.game.isLive && verbOf(last))
        [count, outcome] = [count - 1, { saved: 0, refusal: `${last} ${needsCell(last)}` }];

      while (count > 0) {
        const next = this.evaluate(applyEdit(turn.file.text, addMoves(turn, moves.slice(0, count))));
        if (!next.board.problem) {
          const isIdle = skipIdle && moves.length === 1 && next.note !== undefined;
          outcome = isIdle ? { saved: 0, refusal: next.note } : { ...outcome, saved: count };
          return isIdle ? undefined : next;
        }
        count = Math.min(count - 1, next.moveCount - turn.moveCount);
        outcome = { saved: 0, refusal: next.board.problem };
      }
      return undefined;
    });
    return outcome;
  }

  /** Takes back the last move, and gives its text. It gives none if the game's own argument spells out none. */
  undo(): string | undefined {
    return this.takeBack((turn) => {
      const edit = removeMoves(turn);
      return edit && applyEdit(turn.file.text, edit);
    })[0];
  }

  /** Takes back every move but those that placed the mines, so that the board stays the same. Gives how many. */
  restart(): number {
    return this.takeBack((turn) => withoutMoves(turn, turn.script.moves.length - this.openingLength(turn))).length;
  }

  /** The move that was last taken back, unless the game has gone another way since. */
  nextRedo(): string | undefined {
    this.refresh();
    const moves = movesOf(this.turn);
    const earlier = this.undone?.name === this.turn.game.name ? this.undone.moves : [];
    return moves.every((move, index) => move === earlier[index]) ? earlier[moves.length] : undefined;
  }

  /** Adds a game to the end of the file, and goes on with that one. The old game stays. */
  startGame(options: SetupOptions): void {
    this.change((turn) => {
      const { text, name } = withNewGame(turn, options);
      const next = this.evaluate(text, { name });
      if (next.board.problem) throw new Failure(`no game was added: ${next.board.problem}`);
      return next;
    });
  }

  private openingLength(turn: Turn): number {
    const isUnplaced = (count: number): boolean =>
      this.reader.ask(turn, "board", count).status === "ready" && !this.reader.ask(turn, "layout", count);
    let count = 0;
    while (count <= turn.moveCount && isUnplaced(count)) count++;
    return count > turn.moveCount ? 0 : count;
  }

  /** Saves the shorter game that `shorten` writes, if it writes one, and gives the moves that went. */
  private takeBack(shorten: (turn: Turn) => string | undefined): string[] {
    const isRedoable = this.nextRedo() !== undefined;
    let before: string[] = [];
    this.change((turn) => {
      before = movesOf(turn);
      const text = shorten(turn);
      return text === undefined ? undefined : this.evaluate(text);
    });
    if (!isRedoable) this.undone = { name: this.turn.game.name, moves: before };
    return before.slice(this.turn.script.moves.length);
  }

  private evaluate(text: string, choice = this.choice): Turn {
    const started = performance.now();
    const reading = this.reader.read({ path: this.path, text }, choice);
    if (reading.game.isComputed) {
      throw new Failure(
        `${reading.game.name} is computed by other types, so it takes no moves. The show command prints it`,
      );
    }
    return { ...reading, milliseconds: performance.now() - started };
  }

  private read(): SavedFile {
    const file = readGameFile(this.path);
    if (file.text !== this.turn.file.text) this.turn = this.evaluate(file.text);
    return file;
  }

  /** Saves the turn that `edit` makes of the current one, if it makes one. */
  private change(edit: (turn: Turn) => Turn | undefined): void {
    about(this.path, () => {
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const file = this.read();
        const next = edit(this.turn);
        if (!next) return;
        if (!replaceFile(this.path, file.bytes, file.encode(next.file.text))) continue;
        if (this.choice !== "last" || next.game.name !== this.turn.game.name) this.choice = { name: next.game.name };
        this.turn = next;
        return;
      }
      throw new Failure("keeps changing, so nothing was saved");
    });
  }
}
