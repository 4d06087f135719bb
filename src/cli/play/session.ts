import {
  type Answers,
  addMoves,
  applyEdit,
  type Compiler,
  evaluate,
  Failure,
  lineEndOf,
  readGames,
  removeLastMove,
  splitMoves,
  textAt,
  type WrittenGame,
} from "../../compiler/index.js";
import { type Literal, seededGame } from "../../formats/game-text.js";
import { about, replaceFile } from "../files.js";
import { movesText, readGameFile, type SavedFile } from "../game-file.js";
import { setupOf } from "../init.js";
import { printable } from "../output.js";

/** One game of one text, and what the compiler made of it. */
export interface Turn extends Pick<Answers, "board" | "note" | "input"> {
  readonly text: string;
  readonly game: WrittenGame;
  readonly milliseconds: number;
}

/** How many of the offered moves were saved, and why the next one was not. */
export interface Outcome {
  readonly saved: number;
  readonly refusal?: string | undefined;
}

/** How often a change starts over because the editor saved while the compiler was at work. */
const ATTEMPTS = 3;

/**
 * A game that lives in a file. The file is the only state: every change reads it afresh, has the compiler evaluate the
 * edited text, and saves that only if it is good and the file has not changed meanwhile.
 */
export class Session {
  /** The game as it was last read or saved. */
  turn: Turn;

  /** Without a `name`, the game is the file's last. */
  constructor(
    readonly compiler: Compiler,
    readonly path: string,
    private name?: string,
  ) {
    this.turn = about(path, () => this.evaluate(readGameFile(path).text));
  }

  /** Catches up with the file, and tells whether it had changed. */
  refresh(): boolean {
    const before = this.turn;
    about(this.path, () => this.read());
    return this.turn !== before;
  }

  /** Saves the moves up to the first bad one. With `skipIdle`, a lone move that does nothing is not saved either. */
  play(moves: readonly string[], skipIdle = false): Outcome {
    let outcome: Outcome = { saved: 0 };
    this.change((turn) => {
      const { problem } = turn.board;
      outcome = { saved: 0, refusal: problem && `${turn.game.name} must be mended first: ${problem}` };
      if (problem) return undefined;

      const earlier = splitMoves(movesText(turn.input)).length;
      for (let count = moves.length; count > 0; ) {
        const edit = addMoves(turn.text, turn.game, moves.slice(0, count), Array.isArray(turn.input.moves));
        const next = this.evaluate(applyEdit(turn.text, edit));
        if (!next.board.problem) {
          const isIdle = skipIdle && moves.length === 1 && next.note !== undefined;
          outcome = isIdle ? { saved: 0, refusal: next.note } : { ...outcome, saved: count };
          return isIdle ? undefined : next;
        }
        // The problem starts with the bad move's number, which tells how many of ours came before it.
        const number = Number(/^move (\d+)/.exec(next.board.problem)?.[1] ?? 0);
        count = Math.min(count - 1, number - 1 - earlier);
        outcome = { saved: 0, refusal: next.board.problem };
      }
      return undefined;
    });
    return outcome;
  }

  /** Takes back the last move and gives its text, or `undefined` if the game's own argument spells out none. */
  undo(): string | undefined {
    let move: string | undefined;
    this.change(({ text, game, input }) => {
      const edit = removeLastMove(text, game);
      move = edit && splitMoves(movesText(input)).at(-1);
      return edit && this.evaluate(applyEdit(text, edit));
    });
    return move;
  }

  hint(): Answers["hint"] {
    return about(this.path, () => evaluate(this.compiler, this.read(), this.turn.game, ["hint"]).hint);
  }

  /** Adds a game to the end of the file, in the same theme, and goes on with that one. The old game stays. */
  startGame(level: string, noGuess: boolean): void {
    this.change(({ text, game, input }) => {
      let number = 2;
      while (new RegExp(`\\bGame${number}\\b`).test(text)) number++;
      const name = `Game${number}`;
      const { theme } = Object(input.setup) as { theme?: Literal };
      const minesweeper = textAt(text, game.type).split("<")[0];
      const lineEnd = lineEndOf(text);
      const gap = text.endsWith("\n") ? lineEnd : lineEnd + lineEnd;
      const alias = seededGame(name, setupOf({ level, guess: !noGuess, theme }), minesweeper);
      return this.evaluate(text + gap + alias + lineEnd, name);
    });
  }

  private evaluate(text: string, name = this.name): Turn {
    const started = performance.now();
    const file = { path: this.path, text };
    const games = readGames(this.compiler, file);
    const game = name === undefined ? games.at(-1) : games.find((each) => each.name === name);
    if (!game) {
      const names = games.map((each) => each.name).join(", ");
      throw new Failure(`holds no game named ${printable(name ?? "")}, only ${names}`);
    }
    const answers = evaluate(this.compiler, file, game, ["board", "note", "input"]);
    return { text, game, ...answers, milliseconds: performance.now() - started };
  }

  private read(): SavedFile {
    const file = readGameFile(this.path);
    if (file.text !== this.turn.text) this.turn = this.evaluate(file.text);
    return file;
  }

  /** Saves the turn that `edit` makes of the current one, if it makes one. */
  private change(edit: (turn: Turn) => Turn | undefined): void {
    about(this.path, () => {
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const file = this.read();
        const next = edit(this.turn);
        if (!next) return;
        if (!replaceFile(this.path, file.bytes, file.encode(next.text))) continue;
        this.turn = next;
        this.name &&= next.game.name;
        return;
      }
      throw new Failure("keeps changing, so nothing was saved");
    });
  }
}
