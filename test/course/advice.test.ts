// What a learner is told after a likely slip.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings hold template literal types
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkLesson } from "../../src/cli/learn/progress.js";
import { withCompiler } from "../../src/compiler/index.js";
import { adviseOnFailures } from "../../src/course/advice.js";
import { checksOf, dealt, freshCourse, IDS, original, parse, useOwnTypes } from "./course.js";

const [FIRST, BOMBS, FLOOD] = ["01-conditionals", "08-set-bombs", "12-flood"];

const SLIPS = {
  'type Slip<A> = A === "B" ? true : false;': "no `===`. Ask with `extends`",
  "type Slip<A> = A extends 0 ? (A == 1 ? 1 : 2) : 3;": "no `==`",
  'type Slip<A> = /* 💣 */ A !== "B" ? true : false;': "no `!==`",
  "type Slip<A> = A extends 0 && A extends 1 ? 1 : 2;": "no `&&`",
  "type Slip<A> = A + 1;": "no `+`. Add by joining tuples",
  "type Slip<A> = Flip<A + 1>;": "no `+`",
  "type Slip<A> = [A - 1, A];": "no `-`",
  "type Slip<A> = A extends [infer Head] ? Flip<Head> : 0;": "`infer Head extends Bit`",
  "type Slip<A> = A extends [infer Head] ? `${Head}` : 0;": "`infer Head extends string | number`",
  "type Slip<A> = A extends [infer Head] ? Columns[Head] : 0;": "`infer Head extends …`",
  "type Slip<A> = A extends [infer Head] ? Head[0] : 0;": "`infer Head extends …`",
  "type Slip<A> = [...A, 1];": "known to be an array",
  "type Slip<A> = A extends [infer Head] ? [...Head] : 0;": "known to be an array",
  "type Slip<A> = Flip<A>;": undefined,
  "type Slip<A> = A extends [infer Head] ? Flip<3> : 0;": undefined,
};

function standingWith(compiler, folder, id, source) {
  writeFileSync(join(folder, id, "exercise.ts"), source);
  return checkLesson(compiler, folder, id);
}

test.each([...dealt(Object.entries(SLIPS), 0), ["typescript", Object.entries(SLIPS)]])(
  "on %s each likely slip gets one line of advice",
  async (name, slips) => {
    const folder = freshCourse(name);
    await withCompiler(folder, (compiler) => {
      for (const [slip, advice] of slips) {
        const { errors } = standingWith(compiler, folder, FIRST, original(FIRST, "exercise.ts") + slip).grade;
        expect(errors, slip).toMatchObject([{ subject: "Slip", advice: advice && expect.stringContaining(advice) }]);
      }
      for (const [right, wrong] of [
        ["Key extends `${Index}`", "Key extends Index"],
        ["`${Index}` extends keyof List ? List[`${Index}`]", "Index extends keyof List ? List[Index]"],
      ]) {
        const { advice } = standingWith(compiler, folder, BOMBS, original(BOMBS, "solution.ts").replace(right, wrong));
        expect(Object.values(advice)[0], wrong).toMatch(/keys are strings.*`\$\{Index\}`/);
      }
    });
  },
);

test("an error in a call is not laid on the declaration above it", async () => {
  const folder = freshCourse();
  const source = `${original(FIRST, "exercise.ts")}declare function play(move: "a1"): void;\nplay("z9");`;
  const { grade } = await withCompiler(folder, (compiler) => standingWith(compiler, folder, FIRST, source));
  expect(grade.errors).toMatchObject([{ source: 'play("z9");', subject: undefined }]);
});

test("a number given for a string is pointed out, and no right answer is taken for a slip", () => {
  const adviceOn = (id, check, got) =>
    adviseOnFailures(
      { checks: checksOf(id), failures: [{ ...check, got }] },
      parse(original(id, "solution.ts")),
      check.subject,
    );
  expect(adviceOn(FIRST, { subject: "Flip", expected: '"1"' }, "1")).toContain("Mind the quotes");
  for (const id of IDS) {
    for (const check of new Map(checksOf(id).map((each) => [each.subject, each])).values()) {
      expect(adviceOn(id, check, "never"), `${id} ${check.subject}`).toBeUndefined();
    }
  }
});

test("a misspelt name is reported before anything is evaluated, here or in an earlier lesson of one's own", async () => {
  const folder = freshCourse();
  const tried = `import type { FilledGrid } from "../parts.js"; type Try = Flood<[], FilledGrid<8, "#">, [[0, 0]]>;`;
  const misspelt = original(FLOOD, "solution.ts").replace("...Spread<", "...Spred<") + tried;
  await useOwnTypes(folder, [FLOOD]);
  await withCompiler(folder, (compiler) => {
    const errors = [{ file: `${FLOOD}/exercise.ts`, subject: "Flood", message: expect.stringContaining("Spred") }];
    expect(standingWith(compiler, folder, FLOOD, misspelt)).toMatchObject({ checked: false, grade: { errors } });

    const later = standingWith(compiler, folder, "16-rules", original("16-rules", "solution.ts"));
    expect(later).toMatchObject({ checked: false, grade: { errors }, culprit: FLOOD });
    // A lesson that fails by itself has no one else to blame.
    standingWith(compiler, folder, FLOOD, original(FLOOD, "solution.ts"));
    const unsolved = standingWith(compiler, folder, "16-rules", original("16-rules", "exercise.ts"));
    expect(unsolved).toMatchObject({ checked: true, culprit: undefined });
  });
});
