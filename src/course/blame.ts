// Finds which of the learner's own earlier lessons breaks a later one.
import { type Course, partsAfter, supposing } from "./course.js";
import { examine, type Report } from "./examine.js";
import type { Grade } from "./grade.js";
import { PARTS } from "./parts.js";

const isWorse = (one: Grade, other: Grade): boolean =>
  (one.errors.length - other.errors.length || one.failures.length - other.failures.length) > 0;

/** The first lesson whose own types make this one fare worse than the solutions' do, if there is one. */
export function blame(course: Course, { id, grade, own }: Report): string | undefined {
  const suspects = own.filter((other) => other !== id);
  if (grade.passed || suspects.length === 0) return undefined;

  function gradeOwning(count: number): Grade {
    const text = partsAfter(course, () => suspects.slice(0, count));
    return (examine(supposing(course, [{ path: PARTS, text }]), [id])[0] as Report).grade;
  }
  const withSolutions = gradeOwning(0);
  if (!isWorse(grade, withSolutions)) return undefined;

  // Owning the first `harmless` suspects does no harm, and owning the first `harmful` does. Halve the gap.
  let [harmless, harmful] = [0, suspects.length];
  while (harmful - harmless > 1) {
    const middle = Math.floor((harmless + harmful) / 2);
    if (isWorse(gradeOwning(middle), withSolutions)) harmful = middle;
    else harmless = middle;
  }
  return suspects[harmless];
}
