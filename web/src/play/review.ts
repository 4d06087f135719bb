// Steps through a finished game, with its doubtful moves marked. It only asks the compilers, and never edits the file.
import type { Board } from "../../../src/compiler/answers.js";
import { type Doubt, doubtAbout, summarize } from "../../../src/compiler/review.js";
import { compiler, gameCompiler } from "../compiler/client.js";
import type { Played } from "../compiler/reading.js";
import type { Review } from "../compiler/review.js";
import { byId, element } from "../dom.js";
import { notify } from "../notice.js";
import { board, cellIn } from "./drawing.js";
import { bringIntoView } from "./frame.js";
import { showLookBack } from "./panel.js";
import type { Remark } from "./remarks.js";
import { capitalized, sentence } from "./summary.js";

const DOUBTS: Record<Doubt["label"], Remark> = {
  forced: ["forced guess", "notable"],
  unknown: ["too hard to judge", "notable"],
  needless: ["needless guess", "bad"],
  blunder: ["blunder", "bad"],
  "wrong flag": ["wrong flag", "bad"],
};

const slider = byId<HTMLInputElement>("moment");
const doubts = byId("doubts");

/** One game's review, from its opening to its closing. */
export class LookBack {
  #review: Review = { moves: [], isWhole: false };
  /** The board that is drawn, and how many moves led to it. The move that it tells of is the next. */
  #shown: { readonly board: Board; readonly moveCount: number };
  #judging = new AbortController();
  #stepping = new AbortController();

  constructor(readonly game: Played) {
    this.#shown = { board: game.board, moveCount: game.moves.length };
    slider.max = String(game.moves.length);
    slider.valueAsNumber = game.moves.length;
    slider.oninput = () => this.#goTo(slider.valueAsNumber);
    byId("step-back").onclick = () => this.#goTo(slider.valueAsNumber - 1);
    byId("step-on").onclick = () => this.#goTo(slider.valueAsNumber + 1);
    doubts.replaceChildren();
    byId("review").hidden = false;
    slider.focus({ preventScroll: true });
    this.#draw();
    void this.#judge();
  }

  close(): void {
    this.#judging.abort();
    this.#stepping.abort();
    if (byId("review").contains(document.activeElement)) board.focus();
    byId("review").hidden = true;
  }

  /** The editor's compiler judges, so that the game's is free to step. */
  async #judge(): Promise<void> {
    while (!this.#review.isWhole) {
      const review = await compiler.ask("reviewFurther", this.game.source, this.#judging.signal).catch(fail);
      if (!review) return;
      for (const move of review.moves.slice(this.#review.moves.length)) this.#offer(move.move, doubtAbout(move));
      if (review.isWhole || review.moves.length > this.#review.moves.length) this.#review = review;
      this.#draw();
    }
  }

  #offer(move: number, doubt: Doubt | undefined): void {
    if (!doubt) return;
    const [label, tone] = DOUBTS[doubt.label];
    const button = element("button", { type: "button", "data-tone": tone }, `${move}. ${doubt.cell}: ${label}`);
    button.addEventListener("click", () => this.#goTo(move - 1));
    doubts.append(button);
  }

  async #goTo(wanted: number): Promise<void> {
    slider.valueAsNumber = wanted;
    const asked = { source: this.game.source, moveCount: slider.valueAsNumber };
    this.#stepping.abort();
    this.#stepping = new AbortController();
    const answer = await gameCompiler.ask("boardAfter", asked, this.#stepping.signal).catch(fail);
    if (!answer) return;
    this.#shown = { board: answer, moveCount: asked.moveCount };
    this.#draw();
    bringIntoView(board.grid.querySelector<HTMLElement>("[data-cursor]") ?? undefined);
  }

  #draw(): void {
    const { board: shown, moveCount } = this.#shown;
    const [next, judged] = [this.game.moves[moveCount], this.#review.moves[moveCount]];
    // The last board has every doubt on it, and any other that of its own move.
    const found = (next ? (judged ? [judged] : []) : this.#review.moves).flatMap((move) => doubtAbout(move) ?? []);
    board.grid.dataset.status = shown.status;
    board.draw(shown.rows, this.game.grid, {
      cursor: next && (found[0]?.cell ?? cellIn(next)),
      doubts: Object.fromEntries(found.map(({ cell, label }) => [cell, DOUBTS[label]])),
    });
    slider.ariaValueText = next ? `Move ${moveCount + 1} of ${this.game.moves.length}` : "The end";
    showLookBack(shown, next ? this.#remarkOnMove(`${slider.ariaValueText}, ${next}`) : this.#remarkOnGame());
  }

  #remarkOnMove(name: string): Remark {
    const move = this.#review.moves[this.#shown.moveCount];
    const doubt = move && doubtAbout(move);
    if (!doubt)
      return [
        sentence(move?.verdict ? `${name}. ${move.verdict.reason}` : move ? name : `${name}: not judged yet`),
        "plain",
      ];
    const [label, tone] = DOUBTS[doubt.label];
    return [`${name}. ${capitalized(label)}: ${sentence(doubt.reason)}`, tone];
  }

  #remarkOnGame(): Remark {
    const { moves, isWhole } = this.#review;
    return [
      isWhole ? summarize(moves).join(" ") : `Judging move ${moves.length + 1} of ${this.game.moves.length}…`,
      "plain",
    ];
  }
}

const fail = ({ message }: Error): undefined => void notify(`The review could not go on. ${message}`);
