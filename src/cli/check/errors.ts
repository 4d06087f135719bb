import { type Compiler, type Diagnostic, errorsOf, type GameFile } from "../../compiler/index.js";

/** "Cannot find name … Do you need to install type definitions for …?", and a type that is `any` only implicitly. */
const isUpToProject = ({ code, message }: Diagnostic): boolean =>
  /install type definitions|module 'node:/.test(message) || (code >= 7000 && code < 8000);

/** What most projects have beyond the library that games are played with. It is slow to load, so it comes second. */
const EVERY_LIBRARY = '/// <reference lib="esnext" />\n/// <reference lib="dom" />';

/** The errors that a file has in any project. No tsconfig is read, so what one could mend is let pass. */
export function compileErrors(compiler: Compiler, file: GameFile): Diagnostic[] {
  if (errorsOf(compiler, file).length === 0) return [];
  const libraries = { path: `${file.path}.libraries.ts`, text: EVERY_LIBRARY };
  return errorsOf(compiler, file, [libraries]).filter((error) => !isUpToProject(error));
}
