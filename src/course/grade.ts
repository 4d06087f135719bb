// Turns the compiler's errors into a lesson's result.
import type { Check } from "./checks.js";

/** An error of the compiler's, in one of the course's files. */
export interface Slip {
  /** From the course's folder: `01-conditionals/exercise.ts`. */
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
  readonly code: number;
  readonly message: string;
  /** The line at fault. */
  readonly source?: string;
  /** The type in which it stands. */
  readonly subject?: string;
  /** A line of Markdown on how to mend it. */
  readonly advice?: string;
}

export interface Failure extends Check {
  readonly got: string;
}

export interface Grade {
  readonly passed: boolean;
  readonly checks: readonly Check[];
  readonly failures: readonly Failure[];
  /** Errors that belong to no check, such as a typing slip in the exercise. Show these first. */
  readonly errors: readonly Slip[];
}

export function grade(checks: readonly Check[], slips: readonly Slip[]): Grade {
  const isOn = (check: Check, { file, line }: Slip): boolean =>
    file.endsWith("checks.ts") && line >= check.line && line <= check.lastLine;
  const failures = checks.flatMap((check) => {
    const found = slips.filter((slip) => isOn(check, slip));
    return found.length > 0 ? [explain(check, found)] : [];
  });
  const errors = slips.filter((slip) => !checks.some((check) => isOn(check, slip)));
  return { passed: checks.length > 0 && slips.length === 0, checks, failures, errors };
}

/** How the compiler prints the object that `Same` gives for a difference. */
const verdict = /\{ expected: (.*?); got: (.*); \}/;

/** How it prints what a sweep gives for the first call that is wrong. */
const sweepVerdict = /^\{ given: \[(.*?)\]; right: (.*?); yours: (.*); \}$/;

const tooDeep = new Set([2589, 5114]);

function explain(check: Check, found: readonly Slip[]): Failure {
  const [, expected = check.expected, got = ""] = found.map(({ message }) => verdict.exec(message)).find(Boolean) ?? [];
  // Any other error on the line is the cause, and what `Same` saw only its effect.
  const cause = found.find(({ message }) => !verdict.test(message));
  if (cause === undefined) return asCall({ ...check, expected, got });
  const reason = tooDeep.has(cause.code) ? "the recursion is too deep, or never ends" : cause.message.split("\n")[0];
  return { ...check, expected, got: `error TS${cause.code}: ${reason}` };
}

/** A sweep that failed is shown as the one call that was wrong. */
function asCall(failure: Failure): Failure {
  const [, given, expected = "", got = ""] = sweepVerdict.exec(failure.got) ?? [];
  if (given === undefined) return failure;
  const note = failure.note ?? "found by the sweep";
  return { ...failure, expression: `${failure.subject}<${given}>`, expected, got, note };
}
