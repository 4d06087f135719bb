import { gameCompiler } from "../compiler/client.js";
import { type Analysis, type Fault, isPartial, type Reading } from "../compiler/reading.js";
import type { monaco } from "../editor/monaco.js";

/** How long to wait for the next key before asking the compiler. */
const TYPING_MS = 200;

/** What carries an intent out. It runs at once, on the text that it was planned for. */
export type Action = () => void;

/** Something that the player asked for. What it comes to is worked out when its turn comes. */
export interface Intent {
  readonly kind: "move" | "sweep" | "hint" | "undo" | "redo" | "start";
  /** The cell that a move is aimed at. */
  readonly cell?: string;
  /** When the player made it, by `performance.now()`. */
  readonly madeAt?: number;
  /** Planned again if the text changes meanwhile, which aborts `signal`. Only what `needsBoard` is sure of a reading. */
  plan(reading: Reading | undefined, signal: AbortSignal): Promise<Action | undefined> | Action | undefined;
}

/** The others must not wait for a board: they are the way out of a text on which the compiler runs away. */
const needsBoard = ({ kind }: Intent): boolean => ["move", "sweep", "hint"].includes(kind);

export interface Listener {
  /** The queue has changed, or work has begun or ended. */
  progressed(): void;
  /** The text has changed: by this intent, or else by the keyboard. */
  changed(intent: Intent | undefined): void;
  /** The board for the text as it is now. */
  read(reading: Reading): void;
  /** What else there is to say of that board. */
  analysed(reading: Reading, analysis: Analysis): void;
  failed(message: string): void;
}

/**
 * Keeps the text, the compiler and the player in step. The text is the only state of a game. Every input joins one
 * queue, and meets the game as all earlier inputs have left it:
 *
 *     while (true) {
 *       if (queue[0] can go ahead) carryOut(queue.shift());
 *       else if (!reading) reading = await read(text);
 *       else if (!analysed) await analyse(text);
 *       else break;
 *     }
 */
export class Session {
  /** The answer for the text as it is, or `undefined` while that is on its way. */
  reading: Reading | undefined;
  readonly queue: Intent[] = [];
  /** What to work out besides the board. A hint is for one board; the odds stay on. */
  readonly wanted = { hint: false, odds: false };
  /** The game of the file that the player has picked. Without one it is the first. */
  name: string | undefined;
  busy = false;
  #analysed = false;
  /** The intent that is being carried out. */
  #acting: Intent | undefined;
  /** Where the player is typing. A move that ends there may be only half written. */
  #caret: number | undefined;
  #step = new AbortController();
  #awaitingReading: (() => void)[] = [];

  constructor(
    readonly model: monaco.editor.ITextModel,
    readonly listener: Listener,
  ) {
    model.onDidChangeContent(({ changes: [change], isFlush, isUndoing, isRedoing }) => {
      const typed = !this.#acting && !isFlush && !isUndoing && !isRedoing && change && change.text.length <= 2;
      this.wanted.hint = false;
      if (isFlush) this.name = undefined;
      listener.changed(this.#acting);
      this.#reread(typed ? change.rangeOffset + change.text.length : undefined);
    });
  }

  add(intent: Intent): void {
    this.caretAt(undefined);
    this.queue.push(intent);
    // Only the first in line may interrupt, and not the reading that it needs.
    if (this.queue.length === 1 && this.#canGoAhead(intent)) this.#step.abort();
    void this.#run();
  }

  want(question: "hint" | "odds", isWanted = true): void {
    this.wanted[question] = isWanted;
    this.#analysed = false;
    if (this.reading && this.queue.length === 0) this.#step.abort();
    void this.#run();
  }

  pick(name: string): void {
    this.name = name;
    this.wanted.hint = false;
    this.#reread(undefined);
  }

  /** The caret is now at `offset`, or has left the editor. Away from a half-written move, that move is finished. */
  caretAt(offset: number | undefined): void {
    if (this.#caret === undefined || this.#caret === offset) return;
    const { reading } = this;
    if (!reading || isPartial(reading)) this.#reread(undefined);
    else this.#caret = undefined;
  }

  /** The text without a move that the board holds back. While one may be being typed, that takes the compiler's word. */
  async playedText(): Promise<string> {
    if (this.#caret !== undefined && !this.reading) await new Promise<void>((go) => this.#awaitingReading.push(go));
    const { reading } = this;
    return (reading && "board" in reading && reading.textWithoutHeld) || this.model.getValue();
  }

  #reread(caret: number | undefined): void {
    this.#caret = caret;
    this.reading = undefined;
    this.#analysed = false;
    this.#step.abort();
    void this.#run();
  }

  #canGoAhead(intent: Intent): boolean {
    return this.reading !== undefined || !needsBoard(intent);
  }

  async #run(): Promise<void> {
    const isRunning = this.busy;
    this.busy = true;
    this.listener.progressed();
    if (isRunning) return;
    try {
      while (this.queue.length > 0 || !this.reading || !this.#analysed) {
        this.#step = new AbortController();
        const [next] = this.queue;
        if (next && this.#canGoAhead(next)) await this.#carryOut(next, this.#step.signal);
        else if (!this.reading) await this.#read(this.#step.signal);
        else await this.#analyse(this.reading, this.#step.signal);
      }
    } finally {
      this.busy = false;
      this.listener.progressed();
    }
  }

  async #carryOut(intent: Intent, signal: AbortSignal): Promise<void> {
    const action = await Promise.resolve(intent.plan(this.reading, signal)).catch(this.#fail);
    if (signal.aborted) return;
    this.queue.shift();
    this.#acting = intent;
    action?.();
    this.#acting = undefined;
  }

  async #read(signal: AbortSignal): Promise<void> {
    if (this.#caret !== undefined) await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
    const input = { text: this.model.getValue(), name: this.name, caret: this.#caret };
    const reading = await gameCompiler.ask("readGame", input, signal).catch(asFault);
    if (!reading || signal.aborted) return;
    this.reading = reading;
    for (const go of this.#awaitingReading.splice(0)) go();
    this.listener.read(reading);
    this.listener.progressed();
  }

  async #analyse(reading: Reading, signal: AbortSignal): Promise<void> {
    const source = "board" in reading && !isPartial(reading) && reading.source;
    const input = source && { source, odds: this.wanted.odds, hint: this.wanted.hint || source.script.asksForHint };
    const analysis = input && (await gameCompiler.ask("analyseGame", input, signal).catch(this.#fail));
    if (signal.aborted) return;
    this.#analysed = true;
    this.listener.analysed(reading, analysis || {});
  }

  #fail = ({ message }: Error): undefined => void this.listener.failed(message);
}

const asFault = ({ message }: Error): Fault => ({ fault: message, stopped: true });
