import picocolors from "picocolors";
import { printable } from "../formats/printable.js";

export type Colors = ReturnType<typeof picocolors.createColors>;

/** Color is for terminals, unless `NO_COLOR` or `FORCE_COLOR` says otherwise. */
export function colorsFor(stream: { isTTY?: boolean }, env: NodeJS.ProcessEnv = process.env): Colors {
  if (env.NO_COLOR) return picocolors.createColors(false);
  if (env.FORCE_COLOR) return picocolors.createColors(env.FORCE_COLOR !== "0" && env.FORCE_COLOR !== "false");
  return picocolors.createColors(stream.isTTY === true && env.TERM !== "dumb");
}

/** The colors of standard output. */
export const colors: Colors = colorsFor(process.stdout);

export { printable };

/** `printable`, for text whose line breaks are meant. */
export const printableLines = (text: string): string => text.split(/\r?\n/).map(printable).join("\n");

export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

/** A remark beside the result, which stays out of a pipe. */
export const warn = (text: string): void => void process.stderr.write(`${printable(text)}\n`);

export function printError(message: string): void {
  process.stderr.write(`${colorsFor(process.stderr).red("error:")} ${printableLines(message)}\n`);
}
