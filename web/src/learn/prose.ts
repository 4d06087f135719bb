// Shows a lesson's Markdown. It is the project's own, bundled at build time: nothing from a link or an editor comes here.
import { marked } from "marked";
import { byId, element } from "../dom.js";
import { colored } from "../editor/monaco.js";
import { addressOf, handedOut, type Lesson } from "./course.js";

/** The engine's source, which the lessons link to. It is fetched when one of those links is first followed. */
const loadEngine = async () => (await import("../engine.js")).engine;

export function renderMarkdown(markdown: string, lesson: Lesson): HTMLElement {
  const prose = element("div");
  prose.innerHTML = marked.parse(markdown, { async: false });
  for (const code of prose.querySelectorAll("pre > :is(.language-ts, .language-js)"))
    void colorIn(code, code.textContent ?? "");
  for (const link of prose.querySelectorAll("a")) adopt(link, lesson);
  return prose;
}

async function colorIn(target: Element, code: string): Promise<void> {
  target.innerHTML = await colored(code.trimEnd());
}

/** A link to another file of the repository has nowhere to go on a static page, so the page shows the file itself. */
function adopt(link: HTMLAnchorElement, { id }: Lesson): void {
  const { protocol, pathname } = new URL(link.getAttribute("href") ?? "", `file:///lessons/${id}/`);
  if (protocol !== "file:") return;
  const lesson = /^\/lessons\/(\d[^/]+)\/?(README\.md)?$/.exec(pathname)?.[1];
  if (lesson) link.href = addressOf({ id: lesson });
  else if (/^\/(src|lessons)\/.*\.ts$/.test(pathname) && !/^\/src\/(cli|compiler)\//.test(pathname)) {
    const button = element("button", { type: "button", class: "link" }, ...link.childNodes);
    button.addEventListener("click", () => showSource(pathname));
    link.replaceWith(button);
  } else link.replaceWith(...link.childNodes);
}

async function showSource(path: string): Promise<void> {
  byId("source-name").textContent = path.slice(1);
  await colorIn(byId("source-text"), handedOut[path] ?? (await loadEngine())[path] ?? "// There is no such file.");
  byId<HTMLDialogElement>("source").showModal();
  byId("source-text").scrollTo(0, 0);
}

export function showLessonText(lesson: Lesson): void {
  const solution = renderMarkdown(lesson.solution, lesson);
  byId("text").replaceChildren(
    element("h2", { class: "title" }, lesson.title),
    renderMarkdown(lesson.text, lesson),
    element("details", {}, element("summary", {}, "Show the solution, explained"), solution),
    renderMarkdown(lesson.engine && `## In the real engine\n\n${lesson.engine}`, lesson),
  );
  byId("text").scrollTo(0, 0);
}
