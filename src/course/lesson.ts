// Reads a lesson's README.md.
import { marked, type Token } from "marked";

export interface Hint {
  /** The type of the exercise that the hint helps with. */
  readonly subject: string;
  /** 1 is a nudge; each later hint on the same subject gives away more. */
  readonly grade: number;
  readonly text: string;
}

/** A README taken apart. Everything but the title is Markdown. */
export interface Lesson {
  /** Without the lesson's number. */
  readonly title: string;
  /** How long it takes, as the line under the title says: "About 15 minutes." */
  readonly minutes: number;
  /** Whether that line goes on ", in any order": no type of the exercise needs another. */
  readonly inAnyOrder: boolean;
  /** The idea, the worked example and the task: all that can be read without a spoiler. */
  readonly text: string;
  readonly hints: readonly Hint[];
  /** The solution, explained. */
  readonly solution: string;
  /** Where the real engine uses the idea. */
  readonly engine: string;
}

const isSection = (token: Token): boolean => token.type === "heading" && token.depth === 2;
const isHeading = (text: string) => (token: Token) => token.type === "heading" && token.text === text;
const isHtml = ({ type }: Token): boolean => type === "html";

const markdownOf = (tokens: readonly Token[]): string =>
  tokens
    .map(({ raw }) => raw)
    .join("")
    .trim();

/** The tokens after the one at `start`, as far as the next that ends them. */
function after(tokens: readonly Token[], start: number, isEnd: (token: Token) => boolean): Token[] {
  const rest = start === -1 ? [] : tokens.slice(start + 1);
  const end = rest.findIndex(isEnd);
  return end === -1 ? rest : rest.slice(0, end);
}

/** Each hint is folded away in a `<details>`, whose tags `marked` passes on as they are. */
function hintsIn(tokens: readonly Token[]): Hint[] {
  return tokens.flatMap((token, index) => {
    const [, subject, grade] = (isHtml(token) && /<summary>(\w+), hint (\d+)</.exec(token.raw)) || [];
    return subject ? { subject, grade: Number(grade), text: markdownOf(after(tokens, index, isHtml)) } : [];
  });
}

export function readLesson(readme: string): Lesson {
  const tokens = marked.lexer(readme.replace(/^\uFEFF/, ""));
  const section = (heading: string): Token[] => after(tokens, tokens.findIndex(isHeading(heading)), isSection);
  const [first] = tokens;
  const text = markdownOf(after(tokens, 0, isHeading("Hints")));
  const [, minutes = 0, anyOrder] = /^_About (\d+) minutes(, in any order)?\._/.exec(text) ?? [];
  return {
    title: first?.type === "heading" ? first.text.replace(/^\d+\. /, "") : "",
    minutes: Number(minutes),
    inAnyOrder: anyOrder !== undefined,
    text,
    hints: hintsIn(section("Hints")),
    solution: markdownOf(section("Solution").filter((token) => !isHtml(token))),
    engine: markdownOf(section("In the real engine")),
  };
}

/** The hints for one type, the gentlest first. */
export const hintsFor = ({ hints }: Lesson, type: string | undefined): Hint[] =>
  hints.filter(({ subject }) => subject === type);
