// A lesson's files: their tabs, the editor, and the buttons that replace a file's text.
import { byId, element } from "../dom.js";
import { createEditor, type monaco } from "../editor/monaco.js";
import { onChangeElsewhere } from "../storage.js";
import { handedOut, type Lesson } from "./course.js";
import { earlierVersion, modelAt, reset, restore } from "./work.js";

export const editor = createEditor(byId("lesson-editor"), "The lesson's file");

/** Where the learner was in a file. */
interface Place {
  readonly inEditor: monaco.editor.ICodeEditorViewState | null;
  /** On a phone it is the page that scrolls, not the editor. */
  readonly onPage: number;
  /** A decoration on the selection. It moves with the text, which another tab may edit meanwhile. */
  readonly marks: string[];
}

const places = new Map<string, Place>();

export const shownFile = (): string => editor.getModel()?.uri.path ?? "";

export function showFiles({ paths }: Lesson): void {
  byId("files").replaceChildren(...paths.map(fileTab));
  showFile(paths[0] ?? "");
}

function fileTab(path: string): HTMLElement {
  const tab = element("button", { type: "button", class: "quiet", value: path }, path.split("/").at(-1) ?? "");
  tab.addEventListener("click", () => {
    const top = Math.min(scrollY, scrollY + byId("work").getBoundingClientRect().top);
    showFile(path);
    scrollTo(0, places.get(path)?.onPage ?? top);
  });
  return tab;
}

function showFile(path: string): void {
  const selected = (editor.getSelections() ?? []).map((range) => ({ range, options: {} }));
  const marks = editor.getModel()?.deltaDecorations(places.get(shownFile())?.marks ?? [], selected) ?? [];
  places.set(shownFile(), { inEditor: editor.saveViewState(), onPage: scrollY, marks });
  editor.setModel(modelAt(path));
  editor.restoreViewState(places.get(path)?.inEditor ?? null);
  const selection = modelAt(path).getDecorationRange(places.get(path)?.marks[0] ?? "");
  if (selection) editor.setSelection(selection);
  editor.updateOptions({ readOnly: path.endsWith("/checks.ts") });
  for (const tab of byId("files").querySelectorAll("button")) tab.ariaPressed = String(tab.value === path);
  showButtons();
}

function showButtons(): void {
  const path = shownFile();
  const isFresh = editor.getValue() === handedOut[path];
  byId<HTMLButtonElement>("reset").disabled = isFresh;
  byId("earlier").hidden = !path || earlierVersion(path) === undefined;
  byId("earlier").textContent = isFresh ? "Undo reset" : "Earlier version";
}

/** The button may be gone afterwards. A finger needs no focus, and would get a keyboard with it. */
function onReplace(id: string, replace: (path: string) => void): void {
  byId(id).addEventListener("click", () => {
    replace(shownFile());
    if (!matchMedia("(pointer: coarse)").matches) editor.focus();
  });
}

onReplace("reset", reset);
onReplace("earlier", (path) => restore(path, earlierVersion(path) ?? editor.getValue()));
editor.onDidChangeModelContent(showButtons);
onChangeElsewhere(showButtons);

function tellHeight(): void {
  byId("lesson-editor").style.setProperty("--text-height", `${editor.getContentHeight()}px`);
}
editor.onDidContentSizeChange(tellHeight);
editor.onDidChangeModel(tellHeight);
