// Reads a lesson's README.md. The playground uses this too, so it imports nothing from Node.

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
  /** The idea, the worked example and the task: all that can be read without a spoiler. */
  readonly text: string;
  readonly hints: readonly Hint[];
  /** The solution, explained. */
  readonly solution: string;
  /** Where the real engine uses the idea. */
  readonly engine: string;
}

const hintPattern = /<details><summary>(\w+), hint (\d+)<\/summary>(.*?)<\/details>/gs;

export function readLesson(readme: string): Lesson {
  const markdown = readme.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  const section = (heading: string): string => markdown.split(`\n## ${heading}\n`)[1]?.split("\n## ")[0]?.trim() ?? "";
  const [heading = "", ...text] = (markdown.split("\n## Hints\n")[0] ?? "").split("\n");
  return {
    title: heading.replace(/^# (\d+\. )?/, ""),
    text: text.join("\n").trim(),
    hints: [...section("Hints").matchAll(hintPattern)].map(([, subject = "", grade, hint = ""]) => ({
      subject,
      grade: Number(grade),
      text: hint.trim(),
    })),
    solution: section("Solution")
      .replace(/^<details><summary>.*<\/summary>|<\/details>$/g, "")
      .trim(),
    engine: section("In the real engine"),
  };
}
