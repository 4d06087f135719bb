import { constants } from "node:os";
import { emitKeypressEvents, type Key } from "node:readline";
import type { Size } from "./frame.js";

/** The alternate screen, no text cursor, no wrapping of long lines; and back. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const [HOME, CLEAR_LINE, CLEAR_BELOW] = ["\x1b[H", "\x1b[2K", "\x1b[J"];

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export interface Terminal {
  /** Replaces the screen with lines made for its present size. */
  draw(lines: (size: Size) => readonly string[]): void;
  /** Gives the terminal back as it was found. */
  close(): void;
}

/** Takes over the terminal. It is given back however the process ends: by `close`, a signal or a crash. */
export function openTerminal(onKey: (key: Key) => void, onResize: () => void): Terminal {
  const { stdin, stdout } = process;
  const onKeypress = (_: unknown, key: Key): void => onKey(key);
  const onSignal = (signal: (typeof SIGNALS)[number]): never => process.exit(128 + constants.signals[signal]);

  function close(): void {
    process.off("exit", close).off("uncaughtExceptionMonitor", close);
    for (const signal of SIGNALS) process.off(signal, onSignal);
    stdout.off("resize", onResize).write(LEAVE);
    stdin.off("keypress", onKeypress).setRawMode(false).pause();
  }

  process.on("exit", close).on("uncaughtExceptionMonitor", close);
  for (const signal of SIGNALS) process.on(signal, onSignal);
  emitKeypressEvents(stdin);
  stdin.setRawMode(true).on("keypress", onKeypress).resume();
  stdout.on("resize", onResize).write(ENTER);

  return {
    close,
    draw(lines) {
      const drawn = lines({ columns: stdout.columns || 80, rows: stdout.rows || 24 });
      stdout.write(HOME + drawn.map((line) => CLEAR_LINE + line).join("\r\n") + CLEAR_BELOW);
    },
  };
}
