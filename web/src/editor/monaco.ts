// Monaco, with only the parts that the page uses. What it knows of TypeScript comes from language.ts.
import * as monaco from "monaco-editor/editor";
import "monaco-editor/features/bracketMatching/register";
import "monaco-editor/features/clipboard/register";
import "monaco-editor/features/codeEditor/register";
import "monaco-editor/features/codicon/register";
import "monaco-editor/features/comment/register";
import "monaco-editor/features/find/register";
import "monaco-editor/features/gotoError/register";
import "monaco-editor/features/hover/register";
import "monaco-editor/features/linesOperations/register";
import "monaco-editor/features/multicursor/register";
import "monaco-editor/features/wordOperations/register";
import "monaco-editor/editor/contrib/suggest/browser/suggestController";
import "monaco-editor/languages/definitions/typescript/register";
import EditorWorker from "monaco-editor/editor/editor.worker?worker";
import { onTheme, type Theme } from "../theme.js";

export { monaco };

self.MonacoEnvironment = { getWorker: () => new EditorWorker() };

/** Monaco cannot read the style sheet's variables, so the colors that it shares with the page stand here too. */
const COLORS = {
  light: {
    panel: "ffffff",
    raised: "f6f8fc",
    line: "d5dce8",
    text: "1a2233",
    faint: "5d6b82",
    keyword: "1d5fbf",
    type: "0b7570",
    string: "a3450b",
    number: "7a3fc4",
  },
  dark: {
    panel: "151b28",
    raised: "1c2434",
    line: "2e3a50",
    text: "e3e9f5",
    faint: "93a1b9",
    keyword: "7db4ff",
    type: "5fd4c4",
    string: "f5bd7f",
    number: "c9a7ff",
  },
} satisfies Record<Theme, Record<string, string>>;

onTheme((theme) => {
  const { panel, raised, line, text, faint, keyword, type, string, number } = COLORS[theme];
  const tokens = { "": text, delimiter: faint, comment: faint, keyword, "type.identifier": type, string, number };
  monaco.editor.defineTheme(theme, {
    base: theme === "dark" ? "vs-dark" : "vs",
    inherit: true,
    rules: Object.entries(tokens).map(([token, foreground]) => ({ token, foreground })),
    colors: {
      "editor.background": `#${panel}`,
      "editor.foreground": `#${text}`,
      "editorLineNumber.foreground": `#${faint}`,
      "editorLineNumber.activeForeground": `#${text}`,
      "editorWidget.background": `#${raised}`,
      "editorHoverWidget.background": `#${theme === "dark" ? raised : panel}`,
      "editorWidget.border": `#${line}`,
    },
  });
  monaco.editor.setTheme(theme);
});

// Monaco measures the font once, perhaps before it has arrived.
document.fonts.addEventListener("loadingdone", () => monaco.editor.remeasureFonts());

export function createModel(path: string, text: string): monaco.editor.ITextModel {
  const model = monaco.editor.createModel(text, "typescript", monaco.Uri.file(path));
  model.updateOptions({
    tabSize: 2,
    insertSpaces: true,
    bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
  });
  return model;
}

export function createEditor(container: HTMLElement, ariaLabel: string): monaco.editor.IStandaloneCodeEditor {
  const editor = monaco.editor.create(container, {
    model: null,
    ariaLabel,
    automaticLayout: true,
    fontFamily: getComputedStyle(container).getPropertyValue("--mono"),
    fontSize: 13.5,
    lineHeight: 21,
    wordWrap: "on",
    wrappingIndent: "indent",
    padding: { top: 14, bottom: 14 },
    lineNumbersMinChars: 4,
    lineDecorationsWidth: 14,
    folding: false,
    minimap: { enabled: false },
    guides: { indentation: false },
    overviewRulerLanes: 0,
    renderFinalNewline: "on",
    renderLineHighlight: "none",
    scrollBeyondLastLine: false,
    scrollbar: { alwaysConsumeMouseWheel: false, useShadows: false, verticalScrollbarSize: 10 },
    // A board is taller than the editor, so its hover may leave the editor's box.
    fixedOverflowWidgets: true,
    hover: { above: false },
    quickSuggestions: { other: true, strings: true, comments: false },
    wordBasedSuggestions: "off",
    // After a word that is already whole, Enter begins a new line.
    acceptSuggestionOnEnter: "smart",
    // Tab leaves the editor: a keyboard must never be trapped in it.
    tabFocusMode: true,
  });
  // Monaco takes every touch for itself. While it has nothing to scroll, a finger should scroll the page.
  for (const type of ["touchstart", "touchmove", "touchend"]) {
    container.addEventListener(
      type,
      (event) => {
        if (editor.getScrollHeight() <= editor.getLayoutInfo().height) event.stopPropagation();
      },
      { passive: true },
    );
  }
  return editor;
}

/** The range between two offsets of the text. */
export function rangeOf(model: monaco.editor.ITextModel, start: number, end: number): monaco.Range {
  return monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

/** Changes the text as one step of the editor's undo. */
export function edit(model: monaco.editor.ITextModel, range: monaco.Range, text: string): void {
  model.pushStackElement();
  model.pushEditOperations(null, [{ range, text }], () => null);
  model.pushStackElement();
}

/** Code as colored markup. Monaco escapes the text; its spaces are made ordinary again, so that lines can be copied. */
export async function colored(code: string): Promise<string> {
  return (await monaco.editor.colorize(code, "typescript", { tabSize: 2 })).replace(/&#160;|\u00a0/g, " ");
}
