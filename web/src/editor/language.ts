// Hovers, completion and underlines. They go through the page's one queue, so its watchdog covers them too.
import { compiler } from "../compiler/client.js";
import type { CompilerError, Place } from "../compiler/language.js";
import type { Files } from "../compiler/project.js";
import { monaco, rangeOf } from "./monaco.js";

type Model = monaco.editor.ITextModel;

/** `game.ts` or `lessons`. */
const projectOf = ({ uri }: Model): string | undefined => uri.path.split("/")[1];

/** The texts of a file and of the others that it may import, as they are in the editor. */
export function filesWith(model: Model): Files {
  const models = monaco.editor.getModels().filter((other) => projectOf(other) === projectOf(model));
  return Object.fromEntries(models.map((each) => [each.uri.path, each.getValue()]));
}

function placeOf(model: Model, position: monaco.Position): Place {
  return { files: filesWith(model), path: model.uri.path, offset: model.getOffsetAt(position) };
}

/** For a file whose hovers are not about its text as it stands: the text to use, with every word in the same place. */
export const hoverTexts = new Map<Model, () => Promise<string>>();

function signalOf(token: monaco.CancellationToken): AbortSignal {
  const controller = new AbortController();
  token.onCancellationRequested(() => controller.abort());
  return controller.signal;
}

/** The view says when the compiler was stopped; a hover has nothing to add. */
const nothing = () => undefined;

monaco.languages.registerHoverProvider("typescript", {
  async provideHover(model, position, token) {
    const [signal, text] = [signalOf(token), await hoverTexts.get(model)?.()];
    const place = placeOf(model, position);
    const files = text === undefined ? place.files : { ...place.files, [place.path]: text };
    const hover = await compiler.ask("hover", { ...place, files }, signal).catch(nothing);
    if (!hover) return undefined;
    const contents = [{ value: `\`\`\`typescript\n${hover.code}\n\`\`\`` }, { value: hover.documentation }];
    return { range: rangeOf(model, hover.start, hover.end), contents };
  },
});

const { Class, Constant, Field, Interface, Keyword, TypeParameter, Variable } = monaco.languages.CompletionItemKind;
const KINDS: Record<string, monaco.languages.CompletionItemKind> = {
  alias: Class,
  interface: Interface,
  keyword: Keyword,
  property: Field,
  string: Constant,
  type: Class,
  "type parameter": TypeParameter,
};

monaco.languages.registerCompletionItemProvider("typescript", {
  triggerCharacters: [".", '"'],
  async provideCompletionItems(model, position, { triggerCharacter: trigger }, token) {
    const { startColumn, endColumn } = model.getWordUntilPosition(position);
    const word = new monaco.Range(position.lineNumber, startColumn, position.lineNumber, endColumn);
    const asked = { ...placeOf(model, position), trigger };
    const entries = await compiler.ask("complete", asked, signalOf(token)).catch(nothing);
    const suggestions = (entries ?? []).map(({ name, kind, sortText, replaces }) => ({
      label: name,
      insertText: name,
      kind: KINDS[kind] ?? Variable,
      sortText,
      range: replaces ? rangeOf(model, replaces.start, replaces.end) : word,
    }));
    return { suggestions };
  },
});

/** Underlines those of the errors that are in this file, and no others. */
export function underline(model: Model, errors: readonly CompilerError[]): void {
  const markers = errors
    .filter(({ file }) => file === model.uri.path)
    .map(({ start, end, code, message }) => ({
      ...rangeOf(model, start, end),
      severity: monaco.MarkerSeverity.Error,
      code: `TS${code}`,
      message,
    }));
  monaco.editor.setModelMarkers(model, "typescript", markers);
}
