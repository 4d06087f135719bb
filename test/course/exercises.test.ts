import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript-5.9";
import { describe, expect, test } from "vitest";
import { ORIGINAL } from "../../src/cli/learn/folder.js";
import { checkLessons } from "../../src/cli/learn/progress.js";
import { withCompiler } from "../../src/compiler/index.js";
import { linesOf } from "../../src/course/picture.js";
import { COMPILERS, checksOf, freshCourse, IDS, original, parse, useOwnTypes } from "./course.js";

const subjectsOf = (checks) => [...new Set(checks.map(({ subject }) => subject))];
const checkAll = (folder) => withCompiler(folder, (compiler) => checkLessons(compiler, folder, IDS));

function writeExercises(folder, textOf) {
  for (const id of IDS) writeFileSync(join(folder, id, "exercise.ts"), textOf(id));
}

/** The solution, with the body that `bodyOf` gives, if any, for each type that the learner is asked to write. */
function answer(id, bodyOf) {
  const asked = subjectsOf(checksOf(id));
  const file = parse(original(id, "solution.ts"));
  const rewrite = (node) => {
    const body = asked.includes(node.name?.text) && bodyOf(node.name.text, node);
    return body ? `${file.text.slice(node.pos, node.type.pos)} ${body};` : node.getFullText();
  };
  return file.statements.map(rewrite).join("");
}

function expectEveryTypeToFail(course) {
  expect(course).toHaveLength(IDS.length);
  for (const { id, grade } of course) {
    expect(grade.passed, id).toBe(false);
    expect(subjectsOf(grade.failures), id).toEqual(subjectsOf(grade.checks));
  }
}

describe.each(COMPILERS)("on %s", (compiler) => {
  test("as handed out, every type fails a check, and nothing else is wrong", async () => {
    const course = await checkAll(freshCourse(compiler));
    expectEveryTypeToFail(course);
    expect(course.flatMap(({ grade }) => grade.errors)).toEqual([]);
  });

  test.each(["any", "never"])("%s passes for no type of any lesson", async (body) => {
    const folder = freshCourse(compiler);
    writeExercises(folder, (id) => answer(id, () => body));
    expectEveryTypeToFail(await checkAll(folder));
  });
});

test.each(["typescript-5.4", "typescript-6.0", ...COMPILERS])(
  "on %s every solution passes, and the game runs on the learner's files alone",
  async (name) => {
    const folder = freshCourse(name);
    writeExercises(folder, (id) => original(id, "solution.ts"));
    await useOwnTypes(folder, IDS);

    await withCompiler(folder, (compiler) => {
      expect(checkLessons(compiler, folder, IDS).filter(({ grade }) => !grade.passed)).toEqual([]);
    });

    // The sweeps compare with the solutions, but the game must not need them.
    for (const id of IDS) rmSync(join(folder, id, "solution.ts"));
    await withCompiler(folder, (compiler) => {
      const path = join(folder, "17-your-game/play.ts");
      compiler.open([{ path }], (program) => {
        expect(program.diagnostics(path)).toEqual([]);
        // As text, because compilers have different rules for the order of the lines.
        expect(program.text(path, "Small")).toMatch(
          /^{ cols: "a b c d"; row1: "1 # # #"; row2: .* row4: [^;]*; status: "playing"; }$/,
        );
        expect(program.value(path, "Large")).toMatchObject({ cols: "a b c d e f g h", status: "playing" });
      });
    });
  },
);

test("each solution passes while every other lesson is unsolved", async () => {
  const folder = freshCourse();
  await withCompiler(folder, (compiler) => {
    for (const id of IDS) {
      writeFileSync(join(folder, id, "exercise.ts"), original(id, "solution.ts"));
      expect(checkLessons(compiler, folder, [id])[0].grade.passed, id).toBe(true);
      writeFileSync(join(folder, id, "exercise.ts"), original(id, "exercise.ts"));
    }
  });
});

describe("an answer that only lists cases", () => {
  const isSweep = ({ expression }) => expression.startsWith("Sweep<");

  const IDENTITY = `export type Is<A, B> = [A] extends [unknown]
    ? (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false
    : never;`;

  /** Each use of that type in a file. */
  function callsOf(name, node, found = []) {
    if (ts.isTypeReferenceNode(node) && node.typeName.getText() === name && node.typeArguments) found.push(node);
    node.forEachChild((child) => void callsOf(name, child, found));
    return found;
  }

  /** Gives a lesson an exercise that knows the answer to every call in checks.ts, and to no other. */
  function writeListing(folder, id) {
    const checks = original(id, "checks.ts");
    const swept = subjectsOf(checksOf(id).filter(isSweep));
    const listed = [checks.slice(0, checks.indexOf("export type Checks")).replace("./exercise.js", "./solution.js")];
    const bodyOf = (name, { typeParameters }) => {
      const branches = callsOf(name, parse(checks)).map((call, index) => {
        const wanted = call.typeArguments.map((argument) => argument.getText());
        const known = `Listed.${name}${index}`;
        const tests = wanted.map((_, place) => `Listed.Is<${typeParameters[place].name.text}, ${known}[0][${place}]>`);
        listed.push(`export type ${name}${index} = [[${wanted}], ${call.getText()}];`);
        return `[${tests}] extends [${wanted.map(() => true)}] ? ${known}[1] :`;
      });
      return `${branches.join(" ")} never`;
    };
    const imports = 'import type * as Listed from "./listed.js";';
    const exercise = answer(id, (name, node) => swept.includes(name) && bodyOf(name, node));
    writeFileSync(join(folder, id, "exercise.ts"), `${imports}\n${exercise}`);
    writeFileSync(join(folder, id, "listed.ts"), [...listed, IDENTITY].join("\n"));
  }

  test("fails the sweep of every type", async () => {
    const folder = freshCourse();
    for (const id of IDS) writeListing(folder, id);
    for (const { id, grade } of await checkAll(folder)) {
      expect.soft(grade.errors, id).toEqual([]);
      const failed = grade.failures.map(({ line }) => line);
      const sweeps = grade.checks.filter(isSweep).map(({ line }) => line);
      // Lesson 25's signatures are built on a type that is listed here.
      expect.soft(id === "25-guards" ? failed.slice(0, sweeps.length) : failed, id).toEqual(sweeps);
    }
  });

  test("can be right only for a type with a few arguments, or with none", () => {
    const unswept = IDS.flatMap((id) => {
      const swept = subjectsOf(checksOf(id).filter(isSweep));
      return subjectsOf(checksOf(id)).filter((subject) => !swept.includes(subject));
    });
    // The first two have two and four cases in all, the next two are cases, and the last two are signatures.
    expect(unswept).toEqual(["Flip", "XorBit", "ToggleCase", "WordsCase", "Play", "Game"]);
  });

  test.each([
    [
      "01-conditionals",
      "ColumnIndex",
      '{ a: 0; c: 2; e: 4; h: 7; z: undefined }[Letter & ("a" | "c" | "e" | "h" | "z")]',
    ],
    ["01-conditionals", "IsMine", 'Content extends "_" | 3 ? false : true'],
    ["04-numbers", "Next", "Value extends 0 ? 1 : 42"],
    [
      "06-xorshift",
      "LowBits",
      "Bits extends [...unknown[], infer A, infer B, infer C] ? (Width extends 2 ? [B, C] : Width extends 3 ? [A, B, C] : []) : []",
    ],
    ["09-unions", "IsEmpty", "1 extends Members ? false : true"],
    ["18-debugging", "IsEven", "List extends [0, 0, 0] ? false : true"],
  ])("fails in %s as a person would write it for %s", async (id, subject, body) => {
    const folder = freshCourse();
    writeFileSync(
      join(folder, id, "exercise.ts"),
      answer(id, (name) => name === subject && body),
    );
    const [{ grade }] = await withCompiler(folder, (compiler) => checkLessons(compiler, folder, [id]));
    expect(subjectsOf(grade.failures)).toContain(subject);
  });
});

describe("the boards", () => {
  /** Each lesson's board, when the first `count` of its types are written. */
  function boardsAfter(compiler, folder, count) {
    const textOf = (id) => {
      const exercise = parse(original(id, "exercise.ts"));
      const handedOut = (name) => exercise.statements.find((node) => node.name?.text === name).type.getText();
      const later = subjectsOf(checksOf(id)).slice(count);
      return count === 0 ? exercise.text : answer(id, (name) => later.includes(name) && handedOut(name));
    };
    writeExercises(folder, textOf);
    const paths = IDS.map((id) => join(folder, id, "board.ts"));
    return compiler.open(
      paths.map((path) => ({ path })),
      (program) =>
        paths.map((path) => {
          expect.soft(program.diagnostics(path), `${path} after ${count}`).toEqual([]);
          const lines = linesOf(program.value(path, "Board"));
          expect(lines?.[0]?.kind, `${path} after ${count}`).toBe("letters");
          return lines.map(({ text }) => text).join("\n");
        }),
    );
  }

  test("are drawn with no error at every stage of a lesson", async () => {
    const folder = freshCourse();
    const most = Math.max(...IDS.map((id) => subjectsOf(checksOf(id)).length));
    await withCompiler(folder, (compiler) => {
      for (let count = 1; count < most; count++) boardsAfter(compiler, folder, count);
    });
  });

  test.each(COMPILERS)("on %s are the work of the learner's types, and each shows something new", async (name) => {
    const folder = freshCourse(name);
    const [before, after] = await withCompiler(folder, (compiler) =>
      [0, Number.POSITIVE_INFINITY].map((count) => boardsAfter(compiler, folder, count)),
    );
    for (const [index, id] of IDS.entries()) {
      expect.soft(after[index], id).not.toBe(before[index]);
      expect.soft(after[index], id).not.toContain("?");
    }
    expect(new Set(after).size).toBe(IDS.length);
    expect(after[0]).toContain("a b c d\n# F # F\n# # # #\n# # F #\n# # F F");
  });
});

test("every check is one that the grader reads", () => {
  for (const id of IDS) {
    const source = original(id, "checks.ts");
    expect(checksOf(id), id).toHaveLength(source.split("Expect<").length - 1);
  }
});

test("the lessons import no package, so an editor is all that they need", () => {
  const files = readdirSync(ORIGINAL, { recursive: true }).filter((file) => /(?<!\.test-d)\.ts$/.test(file));
  const imports = files.flatMap((file) => ts.preProcessFile(original(file)).importedFiles);
  expect(imports.length).toBeGreaterThan(IDS.length);
  expect(imports.filter(({ fileName }) => !fileName.startsWith("."))).toEqual([]);
});
