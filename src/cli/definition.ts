// What a command's definition is made of. Definitions are loaded at every start, so they import little.
import { type Command, InvalidArgumentError, Option } from "commander";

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

export const wholeNumber =
  (least: number) =>
  (text: string): number => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };

/** The options that say what kind of board to make. `setupOf` in setup.ts reads them. */
export const withBoardOptions = (command: Command): Command =>
  command
    .addOption(
      new Option("--level <level>", "easy, beginner (default), intermediate or expert").conflicts([
        "width",
        "height",
        "mines",
      ]),
    )
    .option("--width <columns>", "with --height and --mines, instead of --level", wholeNumber(1))
    .option("--height <rows>", "1 to 100, like the width", wholeNumber(1))
    .option("--mines <count>", "up to all cells but one", wholeNumber(0))
    .option("--grid <grid>", "who neighbors whom: square (default), hex, knight, or a stencil such as .x./xox/.x.")
    .option("--wrap", "join opposite edges")
    .option("--no-guess", "a board that logic alone can clear");
