/** A bot can keep the compiler busy for ever, or crash it. So its games are played in a process that can be ended. */
import { type ChildProcess, fork } from "node:child_process";
import { resolve } from "node:path";
import type { Ending, Trial } from "../../compiler/bots.js";
import { Failure, type GameFile } from "../../compiler/index.js";
import type { Order } from "./referee-process.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** TypeScript 7 is a further process. Windows ends it with its parent, and other systems with its parent's group. */
const IS_GROUP = process.platform !== "win32";

/** The process's next message, or `undefined` if it ends first. */
const nextMessage = (child: ChildProcess): Promise<unknown> =>
  new Promise((done) => {
    const onExit = (): void => done(undefined);
    child.once("exit", onExit).once("message", (message) => {
      child.off("exit", onExit);
      done(message);
    });
  });

export class Referee {
  private child: ChildProcess | undefined;

  constructor(
    private readonly file: GameFile,
    private readonly seconds: number,
  ) {}

  async play(trial: Trial): Promise<Ending> {
    const child = this.child ?? (await this.start());
    let isLate = false;
    const deadline = setTimeout(
      () => {
        isLate = true;
        this.close();
      },
      Math.min(this.seconds * 1000, 2 ** 31 - 1),
    );
    child.send({ ...trial, file: this.file } satisfies Order);
    const ending = (await nextMessage(child)) as Ending | undefined;
    clearTimeout(deadline);
    if (ending) return ending;
    this.close();
    return isLate
      ? { kind: "silence", problem: `the game was not over after ${this.seconds} s. --timeout gives it longer` }
      : { kind: "overflow", problem: "its process ended, and may have run out of memory" };
  }

  close(): void {
    const { pid } = this.child ?? {};
    this.child = undefined;
    for (const signal of SIGNALS) process.off(signal, this.passOn);
    try {
      if (pid) process.kill(IS_GROUP ? -pid : pid, "SIGKILL");
    } catch {
      // It has ended already.
    }
  }

  /** A group of its own does not hear the terminal's Ctrl+C. */
  private readonly passOn = (signal: NodeJS.Signals): void => {
    this.close();
    process.kill(process.pid, signal);
  };

  private async start(): Promise<ChildProcess> {
    const script = new URL("./referee-process.js", import.meta.url);
    const child = fork(script, [resolve(this.file.path)], { detached: IS_GROUP, stdio: "ignore" });
    this.child = child;
    for (const signal of SIGNALS) process.on(signal, this.passOn);
    if (!(await nextMessage(child))) throw new Failure("the compiler did not start in a process of its own");
    return child;
  }
}
