#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { COMMANDS } from "./commands.js";
import { EXIT } from "./exit.js";
import { printableLines, printError } from "./output.js";

const { version, description }: { version: string; description: string } = createRequire(import.meta.url)(
  "../../package.json",
);

const program = new Command("typesweeper")
  .description(`${description}.`)
  .version(version)
  .configureOutput({ outputError: (message, write) => write(printableLines(message)) })
  .addHelpText("after", "\nExit codes: 0 done, 1 a fault in a file, a move or a board, 2 a wrong command line.")
  .exitOverride();

for (const { usage, summary, options, load } of COMMANDS) {
  const command = program.command(usage).description(summary);
  options?.(command);
  command.action(async (...parameters) => {
    const { run } = await load();
    process.exitCode = await run(...(parameters as never[]));
  });
}

// A reader that has seen enough, such as `head`, closes the pipe. That is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") printError(`cannot write the output: ${error.message}`);
  process.exit(error.code === "EPIPE" ? process.exitCode : EXIT.failed);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  } else {
    printError(error instanceof Error ? error.message : String(error));
    // A compiler that only half started could keep this process waiting for ever.
    process.stdout.write("", () => process.stderr.write("", () => process.exit(EXIT.failed)));
    process.exitCode = EXIT.failed;
  }
}
