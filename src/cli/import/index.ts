import { type ImportOptions, importFile, NeedsMineTotal } from "../../formats/index.js";
import { nextSteps } from "../advice.js";
import { EXIT } from "../exit.js";
import { about, createFile } from "../files.js";
import { formatted } from "../formatter.js";
import { print, printable, warn } from "../output.js";
import { openSource } from "./source.js";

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
    warn(`Read ${summary}.`);
  }
  if (out === undefined) {
    process.stdout.write(text);
  } else {
    createFile(out, formatted(out, text));
    print(`Wrote ${printable(out)}.`, ...nextSteps(out));
  }
  return EXIT.ok;
}
