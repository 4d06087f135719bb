import { existsSync } from "node:fs";
import { type ImportOptions, importFile, isInlineSource, NeedsMineTotal } from "../../formats/index.js";
import { nextSteps } from "../advice.js";
import { EXIT } from "../exit.js";
import { about, createFile, readFile, readStandardInput } from "../files.js";
import { print, printable } from "../output.js";

/** What an argument stands for, with a name for messages. A file comes before text that reads as a board. */
async function openSource(source: string): Promise<{ name: string; content: string | Uint8Array }> {
  if (source === "-") return { name: "standard input", content: await readStandardInput() };
  if (existsSync(source) || !isInlineSource(source))
    return { name: source, content: about(source, () => readFile(source)) };
  return { name: source.length > 40 ? `${source.slice(0, 40)}…` : source, content: source };
}

export async function run(source: string, { out, mines, trim }: ImportOptions & { out?: string }): Promise<number> {
  const { name, content } = await openSource(source);
  const { text, games } = await about(name, () =>
    importFile(content, { mines, trim }).catch((error) => {
      if (error instanceof NeedsMineTotal) error.message += ", or add --mines";
      throw error;
    }),
  );

  const summaries = games.map(({ summary }, index) =>
    games.length > 1 ? `board ${index + 1} from ${summary}` : summary,
  );
  for (const summary of games.length > 0 ? summaries : ["a playground link: a whole game file"]) {
    process.stderr.write(`Read ${printable(summary)}.\n`);
  }
  if (out === undefined) {
    process.stdout.write(text);
  } else {
    createFile(out, text);
    print(`Wrote ${printable(out)}.`, ...nextSteps(out));
  }
  return EXIT.ok;
}
