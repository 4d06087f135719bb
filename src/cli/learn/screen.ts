// What `learn` shows and says. Each function gives lines, and prints nothing.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { hintsFor } from "../../course/lesson.js";
import { numberOf } from "../../course/route.js";
import { printable } from "../output.js";
import { wrap } from "../terminal/wrap.js";
import type { Copy } from "./copy.js";
import { drawFindings } from "./findings.js";
import { lessonIds } from "./folder.js";
import { drawMarkdown } from "./markdown.js";
import { type Page, stack } from "./page.js";
import { lessonOf, type Standing } from "./progress.js";
import type { Route } from "./routes.js";

const titleOf = ({ id, lesson }: Pick<Standing, "id" | "lesson">): string => `${numberOf(id)}. ${lesson.title}`;

/** With a route, its own count comes after the course's. */
export function drawProgress(passed: readonly string[], route: Route | undefined, { colors }: Page): string {
  const ids = lessonIds();
  const bar = ids.map((id) => (passed.includes(id) ? colors.green("█") : colors.dim("░"))).join("");
  const whole = `${bar}  ${passed.length} of ${ids.length} lessons passed`;
  if (!route) return whole;
  const done = passed.filter((id) => route.lessons.includes(numberOf(id)));
  return `${whole}; ${printable(route.name)} route: ${done.length} of ${route.lessons.length}`;
}

export function describeRoute(route: Route | undefined): string {
  if (!route) return "Every lesson, in order.";
  const onRoute = lessonIds().filter((id) => route.lessons.includes(numberOf(id)));
  const minutes = onRoute.reduce((sum, id) => sum + lessonOf(id).minutes, 0);
  return `The ${printable(route.name)} route: lessons ${route.lessons.join(", ")}, in about ${minutes} minutes.`;
}

export function drawList(
  ids: readonly string[],
  passed: readonly string[],
  current: string,
  { colors }: Page,
): string[] {
  return ids.map((id) => {
    const lesson = lessonOf(id);
    const title = titleOf({ id, lesson }).padStart(lesson.title.length + 4);
    const mark = passed.includes(id) ? colors.green("✓") : " ";
    const line = id === current ? `> ${mark} ${colors.bold(title)}` : `  ${mark} ${title}`;
    return `${line}  ${colors.dim(`${lesson.minutes} min`)}`;
  });
}

/** Where the lesson's files are, its board, and what is still wrong. */
export function drawLesson(standing: Standing, page: Page): string[] {
  const { colors } = page;
  const path = (file: string): string => join(page.folder, standing.id, file);
  const line = (verb: string, file: string): string => `${colors.dim(verb)}  ${printable(path(file))}`;
  const canPlay = standing.grade.passed && existsSync(path("play.ts"));
  return stack(
    [
      colors.bold(titleOf(standing)),
      line("Read", "README.md"),
      line("Edit", "exercise.ts"),
      ...(canPlay ? [line("Play", "play.ts")] : []),
    ],
    drawFindings(standing, page),
    standing.culprit ? drawCulprit(standing.culprit, page) : [],
  );
}

function drawCulprit(id: string, { colors, width, isScreen }: Page): string[] {
  const wayBack = isScreen ? "press o" : 'change "exercise" to "solution" on its line of parts.ts';
  const text = `Your own lesson ${numberOf(id)} breaks this one. Mend ${id}/exercise.ts, or ${wayBack} to go back to the solution's types.`;
  return wrap(text, width).map(colors.yellow);
}

/** The first `count` hints for the type that the learner is at work on. */
export function drawHints({ lesson, grade, focus }: Standing, count: number, { width, colors }: Page): string[] {
  const hints = hintsFor(lesson, focus);
  if (grade.passed) return ["No check fails, so there is no hint to give."];
  if (hints.length === 0) return [grade.errors.length > 0 ? "Mend the error first." : "This type has no hint."];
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
export function describeOwnTypes(own: readonly string[], broken: readonly string[]): string[] {
  if (own.length === 0) return ["parts.ts takes every type from the solutions."];
  if (broken.length === 0) return ["parts.ts now takes your own types from each lesson that passes."];
  return [
    `With your own types, these lessons no longer pass: ${broken.map(numberOf).join(", ")}.`,
    "An earlier type of yours differs from its solution in a way that its checks missed.",
    "Go to one of them to see which lesson it is in, or press o to switch back.",
  ];
}

export function describeReset(backup: string | undefined): string {
  return backup
    ? `The exercise is fresh. Your version is kept in ${printable(backup)}`
    : "The exercise is as it was handed out.";
}

export function describeCopy(folder: string, { isNew, added, replaced, kept }: Copy): string[] {
  if (isNew) {
    const inProject = existsSync(join(folder, "../tsconfig.json"));
    return [
      `The course is copied to ${printable(folder)}. Open that folder in your editor.`,
      ...(inProject ? ['Its checks fail until you solve them: add it to "exclude" in your tsconfig.json.'] : []),
    ];
  }
  if (added.length + replaced.length === 0) return [];
  const outdated = kept.filter((file) => !file.endsWith("exercise.ts"));
  return [
    `The course is up to date (files added: ${added.length}, renewed: ${replaced.length}). Your work is untouched.`,
    ...outdated.map((file) => `You changed ${file}, so it stays. Rename it to get the new one.`),
  ];
}
