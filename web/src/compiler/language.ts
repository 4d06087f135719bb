// What an editor asks of the language service, as plain data.
import ts from "typescript";
import type { Span } from "../../../src/compiler/outline.js";
import { type Files, open } from "./project.js";

export interface Place {
  readonly files: Files;
  readonly path: string;
  readonly offset: number;
}

export interface Hover extends Span {
  readonly code: string;
  readonly documentation: string;
}

export interface Completion {
  readonly name: string;
  readonly kind: string;
  readonly sortText: string;
  readonly replaces: Span | undefined;
}

export interface CompilerError extends Span {
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
  readonly code: number;
  readonly message: string;
}

const spanOf = ({ start, length }: ts.TextSpan): Span => ({ start, end: start + length });

export function hover({ files, path, offset }: Place): Hover | undefined {
  const info = open(files).getQuickInfoAtPosition(path, offset);
  if (!info) return undefined;
  const examples = info.tags?.filter(({ name }) => name === "example").map(({ text }) => ts.displayPartsToString(text));
  const fenced = (example: string) => (example.includes("```") ? example : `\`\`\`typescript\n${example}\n\`\`\``);
  return {
    ...spanOf(info.textSpan),
    code: ts.displayPartsToString(info.displayParts),
    documentation: [ts.displayPartsToString(info.documentation), ...(examples ?? []).map(fenced)].join("\n\n"),
  };
}

/** `trigger` is the character that asked. The service knows that a quote asks only where it opens a string. */
export function complete({ files, path, offset, trigger }: Place & { trigger?: string }): Completion[] {
  const options = { triggerCharacter: trigger as ts.CompletionsTriggerCharacter | undefined };
  const entries = open(files).getCompletionsAtPosition(path, offset, options)?.entries ?? [];
  return entries.map(({ name, kind, sortText, replacementSpan }) => ({
    name,
    kind,
    sortText,
    replaces: replacementSpan && spanOf(replacementSpan),
  }));
}

/** The errors of syntax and of types in the files at `paths`. */
export function errors({ files, paths }: { files: Files; paths: readonly string[] }): CompilerError[] {
  const service = open(files);
  return paths
    .flatMap((path) => [...service.getSyntacticDiagnostics(path), ...service.getSemanticDiagnostics(path)])
    .map(describeError);
}

export function describeError({ file, start = 0, length = 0, code, messageText }: ts.Diagnostic): CompilerError {
  return {
    ...spanOf({ start, length }),
    file: file?.fileName ?? "",
    line: (file?.getLineAndCharacterOfPosition(start).line ?? 0) + 1,
    code,
    message: ts.flattenDiagnosticMessageText(messageText, "\n"),
  };
}
