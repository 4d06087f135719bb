// One line of Markdown for each slip that learners often make, and that the compiler's message does not explain.
import type { Diagnostic } from "../compiler/compiler.js";
import type { Grade } from "./grade.js";
import { declaredBy, type Node, nodesIn, statementsOf, type Tree } from "./syntax.js";

/** What to write for an operator of JavaScript. */
const OPERATORS: readonly (readonly [RegExp, string])[] = [
  [/^===?/, "Ask with `extends`: `A extends B ? Yes : No`."],
  [/^!==?/, "Ask with `extends`, and swap the branches: `A extends B ? No : Yes`."],
  [/^(&&|\|\|)/, "Put the second condition in a branch of the first."],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it shows a template literal type
  [/^\+/, 'Add by joining tuples, `[...A, ...B]["length"]`; join strings with `` `${A}${B}` ``.'],
  [/^[-*]/, 'Count with tuples: a number is a `["length"]`, as in lesson 4.'],
];

/** `rest` is the file's text from the place of a syntax error on. */
export function adviseOnSyntax(rest: string): string | undefined {
  for (const [pattern, instead] of OPERATORS) {
    const operator = pattern.exec(rest)?.[0];
    if (operator) return `A type has no \`${operator}\`. ${instead}`;
  }
  return undefined;
}

const REST_IS_NO_ARRAY = 2574;

/** A type argument misses its constraint; a template is given no text; a key or its table is unknown. */
const TOO_VAGUE = new Set([2344, 2322, 2536]);

/** `declaration` is the one in which the error stands. */
export function adviseOnTypes({ code, message }: Diagnostic, declaration: Node | undefined): string | undefined {
  if (code === REST_IS_NO_ARRAY) {
    return "`...` spreads only what is known to be an array: add `extends unknown[]` to its parameter, or to an `infer` that names it.";
  }
  if (!declaration || !TOO_VAGUE.has(code)) return undefined;

  const [given = "", wanted = ""] = Array.from(message.matchAll(/'(.*?)'/g), ([, quoted]) => quoted);
  const suspects = given.startsWith("[") ? given.split(/\W+/) : [given, wanted];
  const name = unconstrainedInfers(declaration).find((each) => suspects.includes(each));
  if (!name) return undefined;
  const constraint = name !== given || code === 2536 ? "…" : code === 2344 ? wanted : "string | number";
  return `\`infer ${name}\` could be anything. Say what it is in the pattern: \`infer ${name} extends ${constraint}\`.`;
}

const unconstrainedInfers = (declaration: Node): string[] =>
  nodesIn(declaration).flatMap(({ typeParameter }) =>
    // The only other node with one type parameter is a mapped type, where `in …` is its constraint.
    typeParameter && !typeParameter.constraint ? (typeParameter.name?.text ?? []) : [],
  );

/** These slips compile, so they show only as a failing check. */
export function adviseOnFailures({ checks, failures }: Grade, exercise: Tree, type: string): string | undefined {
  const first = failures.find(({ subject }) => subject === type);
  if (!first) return undefined;
  const others = checks.map(({ subject }) => subject).filter((subject) => subject !== first.subject);
  const number = statementsOf(exercise)
    .filter((statement) => !others.includes(declaredBy(statement) ?? ""))
    .map(numberComparedWithKey)
    .find(Boolean);
  if (number) return `A tuple's keys are strings, and \`"1"\` is not \`1\`. Compare with \`\` \`\${${number}}\` \`\`.`;

  const bare = (type: string): string => type.replace(/"(\d+)"/g, "$1");
  const differsInQuotes = first.got !== first.expected && bare(first.got) === bare(first.expected);
  return differsInQuotes ? 'Mind the quotes: the string `"1"` and the number `1` are different types.' : undefined;
}

/** The `Index` of `[Key in keyof List]: Key extends Index ?`, or of `Index extends keyof List ?`, if it is a number. */
function numberComparedWithKey(declaration: Node): string | undefined {
  const nodes = nodesIn(declaration);
  const declaredAs = (constraints: readonly string[]): (string | undefined)[] =>
    nodes.filter(({ constraint }) => constraints.includes(constraint?.getText() ?? "")).map(declaredBy);

  const keySets = Array.from(declaration.typeParameters ?? [], (list) => `keyof ${declaredBy(list)}`);
  const keys = [...keySets, ...declaredAs(keySets)];
  const numbers = ["number", ...declaredAs(["number"])];
  const isNumber = (node: Node): boolean =>
    numbers.includes(node.getText()) || /^(\d+|"length")$/.test((node.indexType ?? node).getText());

  for (const { checkType: left, extendsType: right } of nodes) {
    if (!left || !right) continue;
    if (keys.includes(left.getText()) && isNumber(right)) return right.getText();
    if (keys.includes(right.getText()) && isNumber(left)) return left.getText();
  }
  return undefined;
}
