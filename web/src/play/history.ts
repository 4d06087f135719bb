import type { Edit } from "../../../src/compiler/moves.js";
import { type monaco, rangeOf } from "../editor/monaco.js";

/**
 * Undo and redo. They are the editor's, but its memory begins when the file is opened. Past that point, undo goes on
 * by taking moves out of the text, and these are the first that redo brings back.
 */
export class History {
  #takenBack: monaco.editor.IValidEditOperation[][] = [];
  #editing = false;

  constructor(readonly model: monaco.editor.ITextModel) {
    model.onDidChangeContent(() => {
      if (!this.#editing) this.#takenBack = [];
    });
  }

  takeBack({ start, end, text }: Edit): void {
    this.#takenBack.push(this.#apply([{ range: rangeOf(this.model, start, end), text }]));
  }

  canRedo(): boolean {
    return this.#takenBack.length > 0 || this.model.canRedo();
  }

  redo(): void {
    const edits = this.#takenBack.pop();
    if (edits) this.#apply(edits);
    else void this.model.redo();
  }

  /** Edits without the editor's undo knowing, and gives the edits that would reverse that. */
  #apply(edits: monaco.editor.IIdentifiedSingleEditOperation[]): monaco.editor.IValidEditOperation[] {
    this.#editing = true;
    const reverse = this.model.applyEdits(edits, true);
    this.#editing = false;
    return reverse;
  }
}
