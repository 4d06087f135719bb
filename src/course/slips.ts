// The compiler's errors in one of the course's files, each with its place and any advice.
import type { Diagnostic } from "../compiler/compiler.js";
import { adviseOnSyntax, adviseOnTypes } from "./advice.js";
import type { Questions } from "./course.js";
import type { Slip } from "./grade.js";
import { declarationBefore, declaredBy, treeOf } from "./syntax.js";

const FILE_NOT_FOUND = 6053;

export const missing = (file: string): Slip => ({
  file,
  line: 1,
  code: FILE_NOT_FOUND,
  message: "The file is missing. Start again to get a fresh one.",
});

export function slipsIn(program: Questions, file: string): Slip[] {
  const errors = program.diagnostics(file);
  if (errors.length === 0) return [];
  const tree = treeOf(program, file);
  const parses = program.syntaxErrors(file).length === 0;

  function describe(error: Diagnostic): Slip {
    const { line, column, code, message } = error;
    const lineStart = tree.getPositionOfLineAndCharacter(line - 1, 0);
    const offset = lineStart + column - 1;
    const last = declarationBefore(tree, offset);
    // A syntax error cuts its declaration short. Any other error that lies past the end belongs to none.
    const declaration = last && (!parses || offset < last.end) ? last : undefined;
    return {
      file,
      line,
      code,
      message,
      source: tree.text.slice(lineStart).split("\n", 1).join("").trim(),
      subject: declaration && declaredBy(declaration),
      advice: parses ? adviseOnTypes(error, declaration) : adviseOnSyntax(tree.text.slice(offset)),
    };
  }

  const slips = errors.map(describe);
  // Once the parser has lost its way in a type, its further errors there are only echoes.
  return parses ? slips : slips.filter(({ subject }, index) => index === 0 || subject !== slips[index - 1]?.subject);
}
