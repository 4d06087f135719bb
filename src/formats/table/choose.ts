// A table can often be read in several ways. Each way is tried whole, and throws a `Failure` if the file refutes it.
import { Failure } from "../../failure.js";
import { NeedsMineTotal } from "../importer.js";

export type Attempt<Result> = () => Result;

function attempt<Result>(way: Attempt<Result>): Result | Failure {
  try {
    return way();
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}

/** A way that lacks nothing but the mine total came nearest, so that is the fault to tell. */
const needsTotal = (result: unknown): boolean => result instanceof NeedsMineTotal;

/** For ways in order of preference. If none holds, the fault is that of the first or of the last. */
export function firstThatHolds<Result>(ways: readonly Attempt<Result>[], blame: "first" | "last"): Result {
  const faults: Failure[] = [];
  for (const way of ways) {
    const result = attempt(way);
    if (!(result instanceof Failure)) return result;
    if (result instanceof Ambiguity) throw result;
    faults.push(result);
  }
  throw faults.find(needsTotal) ?? faults.at(blame === "first" ? 0 : -1);
}

/** Two readings remain. No other way of reading can mend that. */
export class Ambiguity extends Failure {}

/** For ways with an equal right. If two hold and give different boards, `doubt` is the fault; if none, the first's. */
export function onlyOneThatHolds<Result>(
  ways: readonly Attempt<Result>[],
  boardsOf: (result: Result) => unknown,
  doubt: string,
): Result {
  const results = ways.map(attempt);
  const ambiguity = results.find((result) => result instanceof Ambiguity);
  const held = results.filter((result): result is Result => !(result instanceof Failure));
  if (ambiguity || held[0] === undefined) throw ambiguity ?? results.find(needsTotal) ?? results[0];
  if (new Set(held.map((result) => JSON.stringify(boardsOf(result)))).size > 1) throw new Ambiguity(doubt);
  return held[0];
}
