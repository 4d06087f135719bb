// Draws what the compiler found in a lesson: the verdict, the board, and what is still wrong.
import { join } from "node:path";
import { BOARD } from "../../course/examine.js";
import { subjectsOf } from "../../course/focus.js";
import type { Failure, Slip } from "../../course/grade.js";
import type { Picture } from "../../course/picture.js";
import { paint } from "../draw.js";
import { printable } from "../output.js";
import { wrap, wrapWords } from "../terminal/wrap.js";
import { drawMarkdown } from "./markdown.js";
import { beside, flow, GAP, type Page, shorten, stack, widthOf } from "./page.js";
import type { Standing } from "./progress.js";

/** So many errors or failing checks still leave room for a hint on a small terminal. */
const MOST_SHOWN = 3;

/** Captions are wrapped to this, so that a board leaves room beside it. */
const CAPTION_WIDTH = 22;

export function drawFindings(standing: Standing, page: Page): string[] {
  const { grade, pictures, printed } = standing;
  const boards = pictures.map((picture) => drawPicture(picture, page));
  const types = printed.map(({ name, text }) => `${printable(name)} = ${page.colors.cyan(shorten(text))}`);
  const verdict = drawVerdict(standing, page);
  if (grade.passed) return stack(verdict, flow(boards, page.width), types);

  const [board = [], ...others] = boards;
  const room = page.width - widthOf(board) - GAP;
  const narrow = drawFaults(standing, { ...page, width: room });
  const fits = page.isScreen && board.length > 0 && widthOf(narrow) <= room;
  const middle = fits ? beside(board, narrow) : stack(board, drawFaults(standing, page));
  return stack(verdict, middle, flow(others, page.width), types);
}

function drawVerdict({ grade, checked, focus }: Standing, { colors, width }: Page): string[] {
  const { passed, checks, failures } = grade;
  if (passed) return [colors.green(`✓ All ${checks.length} checks pass.`)];
  if (!checked) return [];
  const marks = subjectsOf(checks).map((name) => {
    const mark = subjectsOf(failures).includes(name) ? colors.red("✗") : colors.green("✓");
    return `${mark} ${name === focus ? colors.bold(name) : name} `;
  });
  return wrapWords(marks, width).map((line) => line.trimEnd());
}

function drawPicture({ name, lines }: Picture, { colors }: Page): string[] {
  const indent = Math.max(...lines.map(({ label }) => label.length));
  const painted = (row: string): string => row.replace(/\S+/g, (mark) => (mark === "0" ? mark : paint(mark, colors)));
  const drawn = lines.flatMap(({ label, text, kind }) => {
    const safe = shorten(text);
    const parts = kind === "caption" ? wrap(safe, CAPTION_WIDTH) : [kind === "row" ? painted(safe) : colors.dim(safe)];
    return parts.map((part, row) => `${colors.dim(printable(row === 0 ? label : "").padStart(indent))}  ${part}`);
  });
  return name === BOARD ? drawn : [printable(name), ...drawn];
}

function drawFaults({ grade: { errors, failures }, advice, focus = "" }: Standing, page: Page): string[] {
  // Until the files compile, a failing check may be only an echo of the error.
  if (errors.length > 0) return firstFew(errors, "error", (slip) => drawSlip(slip, page));
  const shown = failures.filter(({ subject }) => subject === focus);
  return [
    ...firstFew(shown, "failing check", (failure) => drawFailure(failure, page)),
    ...drawAdvice(advice[focus], page),
  ];
}

function drawSlip({ file, line, code, message, source, subject, advice }: Slip, page: Page): string[] {
  const { folder, colors } = page;
  return [
    `${printable(join(folder, file))}:${line} ${colors.red(`error TS${code}`)}${subject ? ` in ${subject}` : ""}`,
    ...(source ? [`  ${colors.cyan(shorten(source))}`] : []),
    `  ${shorten(message.split("\n")[0] ?? "")}`,
    ...drawAdvice(advice, page),
  ];
}

function drawAdvice(advice: string | undefined, { colors, width }: Page): string[] {
  const lines = advice ? drawMarkdown(advice, width - 2, colors) : [];
  return lines.map((line, row) => `${row === 0 ? colors.yellow("→") : " "} ${line}`);
}

function drawFailure({ expression, expected, got, note }: Failure, { colors, width }: Page): string[] {
  const [asked, wanted, found] = [printable(expression), shorten(expected), shorten(got)];
  const remark = note ? `  // ${printable(note)}` : "";
  const below = wrap(printable(note ?? ""), width - "  // ".length).map((line) => colors.dim(`  // ${line}`));
  return [
    ...((asked + remark).length <= width ? [asked + colors.dim(remark)] : [asked, ...below]),
    ...(`  expected ${wanted}, got ${found}`.length <= width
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
