// What `learn` shows, as lines of text.
import { join } from "node:path";
import type { Failure } from "../../course/grade.js";
import { type Colors, printable } from "../output.js";
import { drawMarkdown } from "./markdown.js";
import { type Game, hintsNeeded, type Slip, type Standing } from "./progress.js";

export interface Page {
  /** The course's folder, as the learner named it. */
  readonly folder: string;
  readonly width: number;
  readonly colors: Colors;
}

/** So many errors or failing checks still leave room for a hint on a small terminal. */
const MOST_SHOWN = 3;

/** A ruined tuple prints all its methods; its beginning says enough. */
const LONGEST_TYPE = 240;

const numberOf = ({ id }: Standing): number => Number.parseInt(id, 10);
const titleOf = (standing: Standing): string => `${numberOf(standing)}. ${standing.lesson.title}`;

export function drawProgress(course: readonly Standing[], { colors }: Page): string {
  const bar = course.map(({ grade }) => (grade.passed ? colors.green("█") : colors.dim("░"))).join("");
  return `${bar}  ${course.filter(({ grade }) => grade.passed).length} of ${course.length} lessons passed`;
}

export function drawList(course: readonly Standing[], current: Standing, { colors }: Page): string[] {
  return course.map((standing) => {
    const title = titleOf(standing).padStart(standing.lesson.title.length + 4);
    const mark = standing.grade.passed ? colors.green("✓") : " ";
    return standing === current ? `> ${mark} ${colors.bold(title)}` : `  ${mark} ${title}`;
  });
}

/** Where the lesson's files are, and what is still wrong. */
export function drawLesson(standing: Standing, page: Page): string[] {
  const { colors } = page;
  const path = (file: string): string => printable(join(page.folder, standing.id, file));
  const tries = standing.tries.map(({ name, type }) => `${printable(name)} = ${colors.cyan(shorten(type))}`);
  return [
    colors.bold(titleOf(standing)),
    `${colors.dim("Read")}  ${path("README.md")}`,
    `${colors.dim("Edit")}  ${path("exercise.ts")}`,
    "",
    ...drawGrade(standing, page),
    ...(tries.length > 0 ? ["", ...tries] : []),
    ...(standing.games.length > 0
      ? ["", `${colors.dim("Play")}  ${path("play.ts")}`, ...drawGames(standing.games, page)]
      : []),
  ];
}

/** Side by side where they fit, so that they stay on a small screen. */
function drawGames(games: readonly Game[], { width }: Page): string[] {
  const columns = games.map(({ name, lines }) => ["", name, ...lines].map(shorten));
  const widths = columns.map((column) => Math.max(...column.map((line) => line.length)) + 4);
  if (widths.reduce((sum, each) => sum + each) > width) return columns.flat();
  return Array.from({ length: Math.max(...columns.map((column) => column.length)) }, (_, row) =>
    columns
      .map((column, index) => (column[row] ?? "").padEnd(widths[index] ?? 0))
      .join("")
      .trimEnd(),
  );
}

function drawGrade({ grade: { passed, checks, failures }, slips, parses }: Standing, page: Page): string[] {
  const { colors } = page;
  if (passed) return [colors.green(`✓ All ${checks.length} checks pass.`)];

  const wrong = new Set([...slips, ...failures].map(({ subject }) => subject));
  const marks = [...new Set(checks.map(({ subject }) => subject))].map(
    (name) => `${wrong.has(name) ? colors.red("✗") : colors.green("✓")} ${name}`,
  );
  const first = failures.filter(({ subject }) => subject === failures[0]?.subject);
  return [
    ...(parses ? [marks.join("  "), ""] : []),
    // Until the file compiles, a failing check may be only an echo of the error.
    ...(slips.length > 0
      ? firstFew(slips, "error", (slip) => drawSlip(slip, page))
      : firstFew(first, "failing check", (failure) => drawFailure(failure, page))),
  ];
}

function drawSlip({ file, line, code, message, source, subject }: Slip, { folder, colors }: Page): string[] {
  return [
    `${printable(join(folder, file))}:${line} ${colors.red(`error TS${code}`)}${subject ? ` in ${subject}` : ""}`,
    ...(source ? [`  ${colors.cyan(shorten(source))}`] : []),
    `  ${shorten(message.split("\n")[0] ?? "")}`,
  ];
}

function drawFailure({ expression, expected, got, note }: Failure, { colors, width }: Page): string[] {
  const [wanted, found] = [shorten(expected), shorten(got)];
  const fits = `  expected ${wanted}, got ${found}`.length <= width;
  return [
    printable(expression) + (note ? colors.dim(`  // ${printable(note)}`) : ""),
    ...(fits
      ? [`  expected ${colors.green(wanted)}, got ${colors.red(found)}`]
      : [`  expected ${colors.green(wanted)}`, `  got      ${colors.red(found)}`]),
  ];
}

function firstFew<Item>(items: readonly Item[], noun: string, draw: (item: Item) => string[]): string[] {
  const more = items.length - MOST_SHOWN;
  return [
    ...items.slice(0, MOST_SHOWN).flatMap(draw),
    ...(more > 0 ? [`and ${more} more ${noun}${more > 1 ? "s" : ""}`] : []),
  ];
}

const shorten = (text: string): string =>
  printable(text.length > LONGEST_TYPE ? `${text.slice(0, LONGEST_TYPE)}…` : text);

/** The first `count` hints for the type that fails first. */
export function drawHints(standing: Standing, count: number, { width, colors }: Page): string[] {
  const hints = hintsNeeded(standing);
  if (hints.length === 0)
    return [standing.grade.passed ? "No check fails, so there is no hint to give." : "Mend the error first."];
  return hints
    .slice(0, count)
    .flatMap(({ subject, grade, text }) => [
      colors.yellow(`${subject}, hint ${grade} of ${hints.length}`),
      ...drawMarkdown(text, width, colors),
    ]);
}

export function drawText(standing: Standing, { width, colors }: Page): string[] {
  return drawMarkdown(`# ${titleOf(standing)}\n\n${standing.lesson.text}`, width, colors);
}

export function drawSolution(standing: Standing, { width, colors }: Page): string[] {
  const { solution, engine } = standing.lesson;
  return drawMarkdown(
    `# ${titleOf(standing)}: the solution\n\n${solution}\n\n# In the real engine\n\n${engine}`,
    width,
    colors,
  );
}

/** What became of the key `o`, given the lessons that passed before it and no longer do. */
export function describeOwnTypes(own: readonly string[], broken: readonly Standing[]): string[] {
  if (own.length === 0) return ["parts.ts takes every type from the solutions."];
  const [first] = broken;
  if (!first) return ["parts.ts now takes your own types from each lesson that passes."];
  return [
    `With your own types, these lessons no longer pass: ${broken.map(numberOf).join(", ")}.`,
    "An earlier type of yours differs from its solution in a way that its checks missed.",
    `Start with the types that lesson ${numberOf(first)} imports, or press o to switch back.`,
  ];
}

export function describeReset(backup: string | undefined): string {
  return backup
    ? `The exercise is fresh. Your version is kept in ${printable(backup)}`
    : "The exercise is as it was handed out.";
}
