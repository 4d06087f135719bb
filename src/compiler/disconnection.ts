import { Failure } from "../failure.js";

/** Whether an error means that the compiler's process is gone, and every program with it. The next starts another. */
export const isDisconnection = (error: unknown): boolean =>
  error instanceof Error &&
  !(error instanceof Failure) &&
  /EBADF|EPIPE|ECONNRESET|Unexpected EOF|Channel is closed/.test(error.message);

/** Runs work that changes nothing, and runs it again if the compiler's process dies under it. */
export function despiteDisconnection<Result>(work: () => Result, onDisconnection: () => void): Result {
  for (let attempt = 0; attempt < 2; attempt++) {
    try {
      return work();
    } catch (error) {
      if (!isDisconnection(error)) throw error;
      onDisconnection();
    }
  }
  throw new Failure("the compiler's process ended before it answered, twice. It may have run out of memory");
}
