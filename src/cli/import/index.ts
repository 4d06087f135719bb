import { existsSync } from "node:fs";
import { importFile } from "../../formats/index.js";
import { isTathamId } from "../../formats/tatham.js";
import { nextSteps } from "../advice.js";
import { EXIT } from "../exit.js";
import { about, createFile, readFile, readStandardInput } from "../files.js";
import { print, printable } from "../output.js";

export async function run(source: string, { out }: { out?: string }): Promise<number> {
  const isId = isTathamId(source) && !existsSync(source);
  const given = source === "-" ? await readStandardInput() : isId ? Buffer.from(source) : undefined;
  const name = source === "-" ? "standard input" : isId && source.length > 40 ? `${source.slice(0, 40)}…` : source;
  const { text } = await importFile(given ?? about(name, () => readFile(source))).catch((error) =>
    about(name, () => {
      throw error;
    }),
  );

  if (out === undefined) {
    process.stdout.write(text);
  } else {
    createFile(out, text);
    print(`Wrote ${printable(out)}.`, ...nextSteps(out));
  }
  return EXIT.ok;
}
