import { isOver } from "../../../src/compiler/boards.js";
import { compiler } from "../compiler/client.js";
import type { Fault, Played } from "../compiler/game.js";
import { edit, type monaco, rangeOf } from "../editor/monaco.js";

/** How long to wait for the next key before asking the compiler. */
const TYPING_MS = 200;

export interface Listener {
  /** The text has changed, or a hint is wanted: an answer is on its way. */
  working(): void;
  /** The answer for the text as it is now. `signal` aborts when that stops being so. */
  answered(reading: Played | Fault, signal: AbortSignal): void;
  /** A click has been written into the text. */
  wrote(range: monaco.Range): void;
}

/** After a bad move the game stands still, so a further move would do nothing. */
export const takesMoves = (reading: Played | Fault | undefined): reading is Played =>
  reading !== undefined && "board" in reading && !isOver(reading.board) && reading.board.problem === undefined;

/**
 * Keeps the text and the compiler in step. The text is the only state of a game: a click becomes an edit, and every
 * edit, whoever made it, becomes a question.
 */
export class Session {
  /** The last answer. Clicks are judged by it, since it is what the player sees. */
  reading: Played | Fault | undefined;
  #question = new AbortController();
  #writing = new AbortController();
  /** Clicks that wait for the compiler to be free. */
  #waiting: string[] = [];
  /** Clicks that are in the text, and that no answer has covered yet. */
  #unconfirmed = 0;
  #clicking = false;

  constructor(
    readonly model: monaco.editor.ITextModel,
    readonly listener: Listener,
  ) {
    model.onDidChangeContent(({ changes, isUndoing, isRedoing }) => {
      if (this.#clicking) return;
      this.#dropClicks();
      this.#unconfirmed = 0;
      const typed = !isUndoing && !isRedoing && changes.every(({ text }) => text.length <= 2);
      void this.ask({ delay: typed ? TYPING_MS : 0 });
    });
  }

  /** Asks for the board of the text as it is, in place of any earlier question. */
  async ask({ withHint = false, delay = 0 } = {}): Promise<void> {
    const signal = this.pause();
    this.listener.working();
    if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
    const reading = await compiler.ask("readGame", { text: this.model.getValue(), withHint }, signal).catch(asFault);
    if (!reading) return;

    if (!takesMoves(reading)) this.#dropClicks();
    if (this.#unconfirmed > 1 && "board" in reading && isOver(reading.board) && reading.board.problem) {
      // A fast player clicked on before seeing that the game had ended. Those clicks were never meant as moves.
      this.#unconfirmed--;
      this.#change(() => void this.model.undo());
      return this.ask();
    }
    this.#unconfirmed = 0;
    this.reading = reading;
    this.listener.answered(reading, signal);
    if (this.#waiting.length > 0) this.listener.working();
  }

  /** Gives up the open question. Returns the signal for the next. */
  pause(): AbortSignal {
    this.#question.abort();
    this.#question = new AbortController();
    return this.#question.signal;
  }

  /** Adds a move to the text. Moves made while the compiler is busy are added together when it is free. */
  async move(move: string): Promise<void> {
    if (!takesMoves(this.reading)) return;
    this.#waiting.push(move);
    this.#writing.abort();
    this.#writing = new AbortController();
    this.listener.working();
    const input = { text: this.model.getValue(), moves: this.#waiting, spread: this.reading.spread };
    const edits = await compiler.ask("addMovesTo", input, this.#writing.signal).catch(() => []);
    if (!edits) return;

    this.#waiting = [];
    this.#unconfirmed += edits.length;
    for (const { start, end, text } of edits) {
      this.#change(() => edit(this.model, rangeOf(this.model, start, end), text));
      this.listener.wrote(rangeOf(this.model, start + text.search(/\S/), start + text.length));
    }
    await this.ask();
  }

  isWaiting(move: string | undefined): boolean {
    return this.#waiting.some((each) => each === move);
  }

  #change(action: () => void): void {
    this.#clicking = true;
    action();
    this.#clicking = false;
  }

  #dropClicks(): void {
    this.#writing.abort();
    this.#waiting = [];
  }
}

const asFault = ({ message }: Error): Fault => ({ fault: message, stopped: true });
