// Wrong answers to a lesson, made from its solution.
import ts from "typescript-5.9";
import { bodiesOf, declaredBy, nodesIn, rewrite, statementsOf, usersOf } from "../../src/course/syntax.js";
import { answer, askedIn, checksOf, original, parse } from "./course.js";

export interface Mutant {
  /** What was changed. */
  readonly name: string;
  /** The types whose checks must notice. Another type's would send the learner to the wrong hints. */
  readonly subjects: string[];
  readonly text: string;
}

const short = (node) => node.getText().replace(/\s+/g, " ").slice(0, 60);
const isCallOf = (name, node) => node.typeName?.text === name && node.typeArguments;
const isNever = (node) => node.kind === ts.SyntaxKind.NeverKeyword;

/** The `Set` of `[Set]`. */
const inBrackets = (node) => (ts.isTupleTypeNode(node) && node.elements.length === 1 ? node.elements[0] : undefined);

/** Each slip in one node of the type `name`, as `[what it is, where, the new text]`. */
function slipsIn(node, name) {
  if (ts.isInterfaceDeclaration(node.parent.parent)) return [[`no ${short(node.parent.name)}`, node, "never"]];
  // A loop that has lost its end or its progress fails for sure, but only after many seconds.
  if (ts.isUnionTypeNode(node) && !isCallOf(name, node.parent) && !isCallOf(name, node.parent.parent))
    return node.types.map((each) => [`no ${short(each)} in ${short(node)}`, each, "never"]);
  if (!ts.isConditionalTypeNode(node)) return [];

  const { checkType, extendsType, trueType, falseType } = node;
  const asks = `${short(checkType)} extends ${short(extendsType)}`;
  const branches = [trueType, falseType].filter((branch) => !isNever(branch));
  const ends = branches.filter((branch) => !nodesIn(branch).some((inner) => isCallOf(name, inner)));
  const [set, other] = [checkType, extendsType].map(inBrackets);
  const distributed = `${set?.getText()} extends ${other?.getText()} ? ${trueType.getText()} : ${falseType.getText()}`;
  return [
    ...branches.map((branch) => [`no answer ${short(branch)} to ${asks}`, branch, "never"]),
    ...ends.map((end) => [`${end === trueType ? "always" : "never"} ${asks}`, node, `(${end.getText()})`]),
    ...(other && /^\w+$/.test(set?.getText() ?? "") ? [[`no brackets in ${asks}`, node, distributed]] : []),
  ];
}

/** The solution with one small slip: a condition, an answer, a member or a pair of brackets is left out. */
export function withSlips(id: string): Mutant[] {
  const file = parse(original(id, "solution.ts"));
  const asked = askedIn(id);
  const given = statementsOf(parse(original(id, "exercise.ts"))).map(declaredBy);

  return file.statements.flatMap((statement) => {
    const name = declaredBy(statement);
    if (given.includes(name) && !asked.includes(name)) return [];
    const subjects = asked.includes(name) ? [name] : usersOf(file, name).filter((user) => asked.includes(user));
    const changes = bodiesOf(statement)
      .flatMap(nodesIn)
      .flatMap((node) => slipsIn(node, name));
    return changes.map(([what, node, text]) => ({
      name: `${name}: ${what}`,
      subjects,
      text: rewrite(file, [[node, text]]),
    }));
  });
}

/** The solution with another body for one type. Those that are built on it are emptied, lest they run away. */
export function withBody(id: string, subject: string, body: string | string[]): Mutant {
  const users = usersOf(parse(original(id, "solution.ts")), subject);
  return {
    name: `${subject} = ${String(body).slice(0, 80)}`,
    subjects: [subject],
    text: `import type * as Listed from "./listed.js"; import type * as Right from "./solution.js";
      ${answer(id, (name) => (name === subject ? body : users.includes(name) && "never"))}`,
  };
}

const callsOf = (name, checks) => nodesIn(checks).filter((node) => isCallOf(name, node));

/** A module with the arguments and the result of each call that checks.ts shows: `Flip0`, `Flip1` and so on. */
export function listedCalls(id: string): string {
  const checks = parse(original(id, "checks.ts"));
  const calls = askedIn(id).flatMap((name) =>
    callsOf(name, checks).map(
      (call, index) =>
        `export type ${name}${index} = [[${call.typeArguments.map((each) => each.getText())}], ${call.getText()}];`,
    ),
  );
  return `${checks.text.slice(0, checks.text.indexOf("export type Checks")).replace("./exercise.js", "./solution.js")}
    ${calls.join("\n")}
    export type Is<A, B> = [A] extends [unknown]
      ? (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false
      : never;`;
}

/** Answers that were read off checks.ts: a list of its calls, and the solution with one argument taken for granted. */
export function hardCoded(id: string): Mutant[] {
  const checks = parse(original(id, "checks.ts"));
  const swept = checksOf(id).flatMap(({ subject, expression }) =>
    expression.startsWith("Sweep<Calls") ? subject : [],
  );

  return parse(original(id, "solution.ts")).statements.flatMap((statement) => {
    const name = declaredBy(statement);
    if (!swept.includes(name)) return [];
    const calls = callsOf(name, checks);
    const parameters = statement.typeParameters.map(declaredBy);
    const branches = calls.map((call, index) => {
      const tests = call.typeArguments.map((_, at) => `Listed.Is<${parameters[at]}, Listed.${name}${index}[0][${at}]>`);
      return `[${tests}] extends [${tests.map(() => true)}] ? Listed.${name}${index}[1] :`;
    });

    const required = parameters.filter((_, at) => !statement.typeParameters[at].default);
    const fixed = required.flatMap((parameter, at) => {
      const written = calls.map((call) => call.typeArguments[at].getText());
      // An argument that changes at every call is not one to take for granted.
      const repeated = new Set(written.filter((text, index) => written.indexOf(text) < index));
      return [...repeated].map((text) => {
        const body = `Right.${name}<${required.with(at, `Listed.${name}${written.indexOf(text)}[0][${at}]`)}>`;
        return { ...withBody(id, name, body), name: `${name}: ${parameter} is always ${text}` };
      });
    });
    return [{ ...withBody(id, name, `${branches.join(" ")} never`), name: `${name}: only the calls shown` }, ...fixed];
  });
}
