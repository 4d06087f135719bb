// Which of a lesson's types the learner is at work on: the one whose failing checks and hints are shown.
import type { Check } from "./checks.js";
import type { Grade } from "./grade.js";
import { bodiesOf, declaredBy, type Node, statementsOf, type Tree, usersOf } from "./syntax.js";

export interface Remaining {
  /** The types that are not known to pass, in the lesson's order. One that has an error comes first. */
  readonly unfinished: readonly string[];
  /** Those that are still a `"TODO"`. */
  readonly unwritten: readonly string[];
}

/** The types that the checks try, in order. */
export const subjectsOf = (checks: readonly Check[]): string[] => [...new Set(checks.map(({ subject }) => subject))];

const isTodo = (body: Node): boolean => body.getText() === '"TODO"';

export function remainingIn(exercise: Tree, { checks, failures, errors: [error] }: Grade): Remaining {
  const subjects = subjectsOf(checks);
  const todo = statementsOf(exercise).filter((statement) => bodiesOf(statement).every(isTodo));
  const unwritten = subjects.filter((subject) => todo.some((statement) => declaredBy(statement) === subject));
  if (!error) return { unfinished: subjectsOf(failures), unwritten };

  // An error in a helper belongs to the types that it helps.
  const atFault = error.subject ? usersOf(exercise, error.subject).filter((name) => subjects.includes(name)) : [];
  return { unfinished: [...new Set([...atFault, ...unwritten, ...subjects])], unwritten };
}

/** The type that was chosen, until it passes. Else the first, or in a lesson of any order the first that is begun. */
export function focusOf(
  { unfinished, unwritten }: Remaining,
  inAnyOrder: boolean,
  chosen?: string,
): string | undefined {
  const begun = inAnyOrder ? unfinished.find((type) => !unwritten.includes(type)) : undefined;
  return unfinished.find((type) => type === chosen) ?? begun ?? unfinished[0];
}
