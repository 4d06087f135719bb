import type { Command } from "commander";

/** A command's module. `run` takes the arguments in order, then the options, and returns the exit code. */
interface CommandModule {
  run(...parameters: never[]): number | Promise<number>;
}

export interface CommandEntry {
  /** The name and the arguments: `<required>`, `[optional]`. */
  readonly usage: string;
  readonly summary: string;
  readonly options?: (command: Command) => Command;
  /** Loaded on use, so that no command pays for another's imports. */
  readonly load: () => Promise<CommandModule>;
}

export const COMMANDS: readonly CommandEntry[] = [];
