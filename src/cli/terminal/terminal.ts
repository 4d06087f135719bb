import { constants } from "node:os";
import { emitKeypressEvents, type Key } from "node:readline";
import { type Click, separateClicks } from "./mouse.js";

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

const [HOME, CLEAR_LINE, CLEAR_BELOW] = ["\x1b[H", "\x1b[2K", "\x1b[J"];
export const CLEAR_SCREEN = `${HOME}\x1b[2J`;

/** The two ways to use a terminal: what to send on taking it and on giving it back, and how lines are drawn. */
const MODES = {
  /** The alternate screen, with no text cursor and no wrapping. Lines are drawn in place, so nothing flickers. */
  screen: {
    enter: "\x1b[?1049h\x1b[?25l\x1b[?7l",
    leave: "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l",
    draw: (lines: readonly string[]) => HOME + lines.map((line) => CLEAR_LINE + line).join("\r\n") + CLEAR_BELOW,
  },
  /** The ordinary screen, for text that is longer than a terminal and must scroll. The last page stays afterwards. */
  scroll: { enter: "", leave: "", draw: (lines: readonly string[]) => `${CLEAR_SCREEN}${lines.join("\n")}\n` },
};

/** Asks for the mouse's buttons, in the form that has no limit on columns. */
const MOUSE = { enter: "\x1b[?1000h\x1b[?1006h", leave: "\x1b[?1006l\x1b[?1000l" };

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export interface Listeners {
  onKey(key: Key): void;
  /** Without it, the mouse selects text as usual. */
  onClick?(click: Click): void;
  onResize(): void;
  /** Ctrl+C, Ctrl+D or the end of the input. No key follows it. */
  onEnd(): void;
}

export interface Terminal {
  /** Replaces the screen with lines made for its present size. */
  draw(lines: (size: Size) => readonly string[]): void;
  /** Runs slow work in `scroll` mode, where Ctrl+C then ends the process at once instead of waiting its turn. */
  interruptibly<Result>(work: () => Result): Result;
  /** Gives the terminal back as it was found. */
  close(): void;
}

/** Takes over the terminal. It is given back however the process ends: by `close`, a signal or a crash. */
export function openTerminal(mode: keyof typeof MODES, { onKey, onClick, onResize, onEnd }: Listeners): Terminal {
  const { stdin, stdout } = process;
  const { enter, leave, draw } = MODES[mode];
  const mouse = onClick ? MOUSE : { enter: "", leave: "" };
  const read = separateClicks((key) => (key.ctrl && /^[cd]$/.test(key.name ?? "") ? onEnd() : onKey(key)), onClick);
  const onKeypress = (_: unknown, key: Key): void => read(key);
  const onSignal = (signal: (typeof SIGNALS)[number]): never => process.exit(128 + constants.signals[signal]);
  // Node restores the keyboard when a signal kills it. Only a screen that was changed needs to hear of signals.
  const signals = leave + mouse.leave === "" ? [] : SIGNALS;

  function close(): void {
    process.off("exit", close).off("uncaughtExceptionMonitor", close);
    for (const signal of signals) process.off(signal, onSignal);
    stdout.off("resize", onResize).write(mouse.leave + leave);
    stdin.off("keypress", onKeypress).off("end", onEnd).setRawMode(false).pause();
  }

  process.on("exit", close).on("uncaughtExceptionMonitor", close);
  for (const signal of signals) process.on(signal, onSignal);
  emitKeypressEvents(stdin);
  stdin.setRawMode(true).on("keypress", onKeypress).on("end", onEnd).resume();
  stdout.on("resize", onResize).write(enter + mouse.enter);

  return {
    close,
    draw: (lines) => void stdout.write(draw(lines({ columns: stdout.columns || 80, rows: stdout.rows || 24 }))),
    interruptibly(work) {
      stdin.setRawMode(false);
      try {
        return work();
      } finally {
        stdin.setRawMode(true);
      }
    },
  };
}
