import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { Failure } from "../compiler/index.js";
import { printable } from "./output.js";

const MAX_MEGABYTES = 16;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

const CAUSES: Record<string, string> = {
  ENOENT: "no such file",
  ENOTDIR: "a part of the path is not a folder",
  EISDIR: "is a folder, not a file",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EBUSY: "another program has it open",
  ENAMETOOLONG: "the name is too long",
};

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? "";

/** Runs `work`, and puts the name of what it worked on before the message of any fault. */
export function about<Result>(name: string, work: () => Result): Result {
  const fail = (error: unknown): never => {
    throw new Failure(`${printable(name)}: ${CAUSES[codeOf(error)] ?? (error as Error).message}`, { cause: error });
  };
  try {
    const result = work();
    return result instanceof Promise ? (result.catch(fail) as Result) : result;
  } catch (error) {
    return fail(error);
  }
}

function refuseOversized(size: number): void {
  if (size > MAX_BYTES) throw new Failure(`too large; the limit is ${MAX_MEGABYTES} MB`);
}

/** Reads in pieces, because a pipe or a device does not tell its size. */
export function readFile(path: string): Buffer {
  const file = fs.openSync(path, "r");
  try {
    const [pieces, piece] = [[] as Buffer[], Buffer.alloc(65_536)];
    for (let total = 0, size = fs.readSync(file, piece); size > 0; size = fs.readSync(file, piece)) {
      total += size;
      refuseOversized(total);
      pieces.push(Buffer.from(piece.subarray(0, size)));
    }
    return Buffer.concat(pieces);
  } finally {
    fs.closeSync(file);
  }
}

export async function readStandardInput(): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let total = 0;
  for await (const piece of process.stdin) {
    total += piece.length;
    about("standard input", () => refuseOversized(total));
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

/** Writes a file that must not exist yet. If that fails, no part of it is left to block another try. */
export function createFile(path: string, content: string | Uint8Array): void {
  about(path, () => {
    if (fs.lstatSync(path, { throwIfNoEntry: false })) {
      throw new Failure("already exists, and is left as it is. Choose another name");
    }
    fs.mkdirSync(dirname(path), { recursive: true });
    try {
      fs.writeFileSync(path, content, { flag: "wx", flush: true });
    } catch (error) {
      // Only a file that someone else made in this very moment is not ours to remove.
      if (codeOf(error) !== "EEXIST" && fs.existsSync(path)) fs.rmSync(path);
      throw error;
    }
  });
}

/** Windows refuses to rename over a file while another program, such as a virus scanner, has it open. */
const IN_USE = ["EPERM", "EACCES", "EBUSY"];
const WAITS_MILLISECONDS = [10, 20, 50, 100, 200, 400, 800];

/** Runs `work` again for a while, as long as it finds a file in use. */
function patiently<Result>(work: () => Result): Result {
  for (const wait of WAITS_MILLISECONDS) {
    try {
      return work();
    } catch (error) {
      if (!IN_USE.includes(codeOf(error))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  return work();
}

/**
 * From now on a signal ends the process only when it next waits, and so never between a draft and its renaming.
 * Node runs a handler between tasks; with none, the system ends the process wherever it is.
 */
export function deferSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.kill(process.pid, signal));
}

/** Lets a deferred signal end the process here. Signals are polled for between two rounds of immediates. */
export const hearSignals = (): Promise<void> => setImmediate().then(() => setImmediate());

/**
 * Replaces a file's content in one step, so that no reader and no crash ever finds half of it. If the file no longer
 * holds `expected`, someone else has saved meanwhile: their work stays, and the answer is `false`.
 */
export function replaceFile(path: string, expected: Buffer, content: Buffer): boolean {
  const target = fs.realpathSync(path);
  // Renaming would get round a read-only file, which is read-only for a reason.
  fs.accessSync(target, fs.constants.W_OK);
  const draft = join(dirname(target), `.${basename(target).slice(0, 50)}.${randomUUID()}.tmp`);
  try {
    fs.writeFileSync(draft, content, { flag: "wx", mode: 0o600, flush: true });
    const { mode, uid, gid } = fs.statSync(target);
    if (process.getuid?.() === 0) fs.chownSync(draft, uid, gid);
    fs.chmodSync(draft, mode);
    return patiently(() => {
      if (!readFile(target).equals(expected)) return false;
      fs.renameSync(draft, target);
      return true;
    });
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
