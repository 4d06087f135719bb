import type { Outline, Span, SyntaxNode } from "./outline.js";
import type { Handle, Value } from "./value.js";

/** A real TypeScript compiler, whichever of its two APIs it has. */
export interface Compiler {
  readonly version: string;
  /**
   * Opens files as one program, for `ask` to question. No tsconfig is read: the options are strict, and
   * `typesweeper` is always this package, so a file works wherever it lies.
   */
  open<Answer>(files: readonly Source[], ask: (program: Program) => Answer): Answer;
  /** The same, but the program and all that it has computed stay until it is closed. */
  keep(files: readonly Source[]): KeptProgram;
  /** Ends the compiler's process, if it has one. */
  close(): void;
}

/** A file to compile. One with `text` lives in memory, and hides any file at its path. */
export interface Source {
  readonly path: string;
  readonly text?: string;
}

/** Questions about the open files. Types are evaluated only when a question needs them. */
export interface Program {
  /** The errors that parsing finds. */
  syntaxErrors(path: string): Diagnostic[];
  /** The syntax errors or, when there is none, the type errors. */
  diagnostics(path: string): Diagnostic[];
  /** A top-level type alias as a plain value: `["a", 1]` gives `["a", 1]`. */
  value(path: string, alias: string): Value;
  /** The same for a type that the file's outline holds. */
  valueAt(path: string, type: Span): Value;
  /** A top-level type alias as the compiler prints it, in full. */
  text(path: string, alias: string): string;
  /** The file's top-level type aliases, as they are written. */
  outline(path: string): Outline;
  /** The names that the file exports, in no particular order. */
  exports(path: string): string[];
  /** The file as the compiler parsed it. */
  syntax(path: string): SyntaxNode;
  /** Gives the next question the whole of the compiler's 5,000,000 instantiations. The file must end in an expression. */
  renewBudget(path: string): void;
}

export interface KeptProgram extends Program {
  /** A top-level type alias, to be read a member at a time. */
  type(path: string, alias: string): Handle;
  /** How many instantiations all questions so far have taken. TypeScript 7.0 keeps no count, and gives 0. */
  instantiations(): number;
  close(): void;
}

export interface Diagnostic {
  /** The number after `TS`. */
  readonly code: number;
  readonly message: string;
  /** Counted from 1, as editors do. */
  readonly line: number;
  readonly column: number;
}
