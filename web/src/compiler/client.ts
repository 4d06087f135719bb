import type { Answers, Reply } from "./worker.js";

/** The compiler cannot be interrupted, only ended. One that has worked this long on a question is taken to have run away. */
const LIMIT_MS = 60_000;
/** How long it may go on with a question that no one wants any more. Up to here, that is cheaper than a cold start. */
const GRACE_MS = 4_000;
/** When to offer the reader a way to stop it. */
const SLOW_MS = 3_000;

const ADVICE = "Change the text to try again.";

interface Job {
  question: { kind: keyof Answers; input: unknown };
  signal: AbortSignal;
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

/** The page's side of the compiler's worker: a queue of questions, asked one at a time, under a watchdog. */
class Compiler {
  #worker: Worker | undefined;
  #loaded = false;
  #waiting: Job[] = [];
  #running: { job: Job; since: number; watchdog: number } | undefined;
  #slowListeners: ((slow: boolean) => void)[] = [];

  /** Starts loading the compiler, if that has not begun. */
  start(): void {
    if (this.#worker) return;
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    worker.onerror = () => this.stop("The compiler could not be loaded. Check the connection, then reload the page.");
    this.#worker = worker;
  }

  /**
   * The answer, or `undefined` once `signal` has aborted: a stale answer never reaches the caller.
   * It rejects, with words for the reader, when the compiler fails or is stopped.
   */
  async ask<Kind extends keyof Answers>(
    kind: Kind,
    input: Parameters<Answers[Kind]>[0],
    signal: AbortSignal,
  ): Promise<ReturnType<Answers[Kind]> | undefined> {
    if (signal.aborted) return undefined;
    try {
      const answer = await new Promise((resolve, reject) => {
        this.#waiting.push({ question: { kind, input }, signal, resolve, reject });
        signal.addEventListener("abort", resolve, { once: true });
        this.#next();
      });
      return signal.aborted ? undefined : (answer as ReturnType<Answers[Kind]>);
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }

  /** Ends the compiler and fails every open question. The next question starts a new one. */
  stop(reason = `The compiler was stopped. ${ADVICE}`): void {
    const jobs = [this.#running?.job, ...this.#waiting.splice(0)];
    this.#terminate();
    for (const job of jobs) job?.reject(new Error(reason));
  }

  /** Tells `listener` when a question begins to take long, and when that is over. */
  onSlow(listener: (slow: boolean) => void): void {
    this.#slowListeners.push(listener);
  }

  #next(): void {
    this.#waiting = this.#waiting.filter((job) => !job.signal.aborted);
    if (this.#running || this.#waiting.length === 0) return;
    this.start();
    const job = this.#loaded ? this.#waiting.shift() : undefined;
    if (!job) return;
    this.#running = { job, since: performance.now(), watchdog: window.setInterval(() => this.#watch(), 250) };
    this.#worker?.postMessage(job.question);
  }

  #receive(reply: Reply): void {
    const job = this.#running?.job;
    this.#finish();
    if ("loaded" in reply) this.#loaded = true;
    else if ("answer" in reply) job?.resolve(reply.answer);
    else {
      // A checker that threw, as on a stack overflow, may be left half-way through something.
      this.#terminate();
      job?.reject(new Error(`The compiler failed: ${reply.failure}. ${ADVICE}`));
    }
    this.#next();
  }

  #watch(): void {
    if (!this.#running) return;
    const elapsed = performance.now() - this.#running.since;
    if (this.#running.job.signal.aborted && elapsed > GRACE_MS) {
      this.#terminate();
      this.#next();
    } else if (elapsed > LIMIT_MS) this.stop(`The compiler was stopped after ${LIMIT_MS / 1000} seconds. ${ADVICE}`);
    else if (elapsed > SLOW_MS) for (const listener of this.#slowListeners) listener(!this.#running.job.signal.aborted);
  }

  #finish(): void {
    clearInterval(this.#running?.watchdog);
    this.#running = undefined;
    for (const listener of this.#slowListeners) listener(false);
  }

  #terminate(): void {
    this.#finish();
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#loaded = false;
  }
}

/** Answers the editors: hovers, completion and errors. */
export const compiler = new Compiler();

/**
 * Plays the game. It has a thread of its own, since a hover replays every move and any other type in the file may run
 * away, and a click must wait for neither.
 */
export const gameCompiler = new Compiler();
