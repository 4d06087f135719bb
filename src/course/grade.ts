// Turns the compiler's errors into a lesson's result. The playground uses this too, so it imports nothing from Node.

export interface Diagnostic {
  /** Only the end of the path matters: `checks.ts`, or any other file. */
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
  readonly code: number;
  readonly message: string;
}

/** One line of a checks.ts: `Expect<Same<expression, expected>>, // note`. */
export interface Check {
  readonly line: number;
  readonly expression: string;
  readonly expected: string;
  readonly note: string | undefined;
  /** The type of the exercise that it tries, named by the comment above its group: `// IsMine`. */
  readonly subject: string;
}

export interface Failure extends Check {
  readonly got: string;
}

export interface Grade {
  readonly passed: boolean;
  readonly checks: readonly Check[];
  readonly failures: readonly Failure[];
  /** Errors that belong to no check, such as a typing slip in the exercise. Show these first. */
  readonly errors: readonly Diagnostic[];
}

export function readChecks(source: string): Check[] {
  const checks: Check[] = [];
  let subject = "";
  for (const [index, text] of source.split(/\r?\n/).entries()) {
    subject = /^\s+\/\/ (\w+)$/.exec(text)?.[1] ?? subject;
    const [, pair, note] = /^\s*Expect<Same<(.*)>>,(?: \/\/ (.*))?$/.exec(text) ?? [];
    if (pair === undefined) continue;
    const comma = outerComma(pair);
    const [expression, expected] = [pair.slice(0, comma), pair.slice(comma + 1).trim()];
    checks.push({ line: index + 1, expression, expected, note, subject });
  }
  return checks;
}

/** Grades a lesson from its checks.ts and every error, of syntax or of types, in that file and in exercise.ts. */
export function grade(checksSource: string, diagnostics: readonly Diagnostic[]): Grade {
  const checks = readChecks(checksSource);
  const isOn = (check: Check, { file, line }: Diagnostic): boolean => file.endsWith("checks.ts") && line === check.line;
  const failures = checks.flatMap((check) => {
    const found = diagnostics.filter((diagnostic) => isOn(check, diagnostic));
    return found.length > 0 ? [explain(check, found)] : [];
  });
  const errors = diagnostics.filter((diagnostic) => !checks.some((check) => isOn(check, diagnostic)));
  return { passed: checks.length > 0 && diagnostics.length === 0, checks, failures, errors };
}

/** A failure on one line. */
export function describeFailure({ expression, expected, got }: Failure): string {
  return `${expression}: expected ${expected}, got ${got}`;
}

/** How the compiler prints the object that `Same` gives for a difference. */
const verdict = /\{ expected: (.*?); got: (.*); \}/;

const tooDeep = new Set([2589, 5114]);

function explain(check: Check, found: readonly Diagnostic[]): Failure {
  const [, expected = check.expected, got = ""] = found.map(({ message }) => verdict.exec(message)).find(Boolean) ?? [];
  // Any other error on the line is the cause, and what `Same` saw only its effect.
  const cause = found.find(({ message }) => !verdict.test(message));
  if (cause === undefined) return { ...check, expected, got };
  const reason = tooDeep.has(cause.code) ? "the recursion is too deep, or never ends" : cause.message.split("\n")[0];
  return { ...check, expected, got: `error TS${cause.code}: ${reason}` };
}

/** The place of the first comma that is outside all brackets and strings. */
function outerComma(text: string): number {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"[^"]*"|=>|[<[{(,)}\]>]/g)) {
    if (token === "," && depth === 0) return index;
    if ("<[{(".includes(token)) depth++;
    if (")}]>".includes(token)) depth--;
  }
  return text.length;
}
