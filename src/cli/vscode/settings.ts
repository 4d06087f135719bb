// What the live board needs of VS Code, and how it is added to the text of a settings file.
import { applyEdits, modify, type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { Failure } from "../../failure.js";

export interface Setting {
  /** The object that holds it, if that is not the file's own. */
  readonly group?: string;
  /** The language or the themes that it is limited to. */
  readonly scope?: string;
  readonly key: string;
  readonly value: string | number | boolean;
  readonly purpose: string;
}

/**
 * The setting that draws the board has two names. Once the new one has a value for any language, VS Code ignores the
 * old one for them all. To bring it in would turn off a user's other hints, so it is written only where it is in use.
 */
export const HINTS = {
  old: "typescript.inlayHints.parameterTypes.enabled",
  renamed: "js/ts.inlayHints.parameterTypes.enabled",
};

/** The purpose of the settings without which there is nothing to see. */
export const THE_BOARD = "the board";

const colors = (scope: string, text: string, purpose: string): Setting[] => [
  { group: "workbench.colorCustomizations", scope, key: "editorInlayHint.typeForeground", value: text, purpose },
  { group: "workbench.colorCustomizations", scope, key: "editorInlayHint.typeBackground", value: "#0000", purpose },
];

/** The settings for a file of `language`, in the order in which they are written. */
export function liveSettings(language: "typescript" | "typescriptreact"): Setting[] {
  const scope = `[${language}]`;
  return [
    { key: HINTS.old, value: true, purpose: THE_BOARD },
    { scope, key: HINTS.renamed, value: true, purpose: THE_BOARD },
    { scope, key: "editor.inlayHints.enabled", value: "on", purpose: THE_BOARD },
    { scope, key: "editor.inlayHints.maximumLength", value: 0, purpose: "whole rows" },
    { scope, key: "editor.wordWrap", value: "on", purpose: "long moves" },
    // Without it a line holds a tenth more, and an Expert board fits half of a split window.
    { scope, key: "editor.minimap.enabled", value: false, purpose: "long moves" },
    // Going to the moves would bring them to the middle of the window, and push the board's top out of it.
    { scope, key: "editor.scrollBeyondLastLine", value: false, purpose: "a board that stays in view" },
    // It pins the function's first line over the board's.
    { scope, key: "editor.stickyScroll.enabled", value: false, purpose: "a board that stays in view" },
    ...colors("[*Dark*]", "#e0e0e0", "readable hints in dark themes"),
    ...colors("[*Light*]", "#202020", "readable hints in light themes"),
  ];
}

const pathOf = ({ group, scope, key }: Setting): string[] => [group, scope, key].filter((part) => part !== undefined);

const valueAt = (settings: unknown, path: readonly string[]): unknown =>
  path.reduce((value, key) => Object(value)[key], settings);

function read(text: string): unknown {
  const errors: ParseError[] = [];
  const settings = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (!first) return settings;
  const line = text.slice(0, first.offset).split("\n").length;
  const cause = printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&");
  throw new Failure(`${cause.toLowerCase()} on line ${line}`);
}

/** A new setting goes first. At the end, it would come between the last one and a comment on the same line. */
function insert(text: string, setting: Setting): string {
  const path = pathOf(setting);
  const holders = path.map((_, length) => valueAt(read(text), path.slice(0, length)));
  const at = holders.findIndex((each) => each !== undefined && each?.constructor !== Object);
  if (at >= 0) throw new Failure(`${at === 0 ? "it" : `"${path[at - 1]}"`} is not an object of settings`);

  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length };
  const result = applyEdits(text, modify(text, path, setting.value, { formattingOptions, getInsertionIndex: () => 0 }));
  if (valueAt(read(result), path) !== setting.value) throw new Failure(`"${path[0]}" is there twice`);
  return result;
}

export interface Merged {
  readonly text: string;
  readonly added: readonly Setting[];
  /** Those that the user has set to something else. */
  readonly declined: readonly Setting[];
}

/** The value that a setting has in its scope: from its own block, one that it shares, as `[a][b]`, or else for all. */
function currentValue(settings: unknown, setting: Setting): unknown {
  const { group, scope } = setting;
  const blocks = Object.keys(Object(group ? valueAt(settings, [group]) : settings));
  const shared = blocks.filter((block) => scope && block.includes(scope)).reverse();
  return [scope, ...shared, undefined]
    .map((each) => valueAt(settings, pathOf({ ...setting, scope: each })))
    .find((value) => value !== undefined);
}

/** Adds each setting that the user has not made. Text that cannot be read is a `Failure`. */
export function mergeSettings(text: string, all: readonly Setting[]): Merged {
  const settings = read(text);
  const isRenamed = [settings, ...Object.values(Object(settings))].some((block) => HINTS.renamed in Object(block));
  const wanted = all.filter(({ key }) => key !== (isRenamed ? HINTS.old : HINTS.renamed));

  const added = wanted.filter((setting) => currentValue(settings, setting) === undefined);
  const declined = wanted.filter((each) => !added.includes(each) && currentValue(settings, each) !== each.value);
  const withObject = settings === undefined ? `${text.trimEnd()}\n{}\n`.trimStart() : text;
  return { text: added.reduceRight(insert, withObject), added, declined };
}

/** The settings as a file of their own. */
export const settingsText = (wanted: readonly Setting[]): string => mergeSettings("", wanted).text;
