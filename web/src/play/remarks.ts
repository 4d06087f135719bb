// What the page says under the board.
import { coordinates } from "../../../src/mirror/internal.js";
import type { Analysis, Played } from "../compiler/reading.js";
import { capitalized, isAnalysisOnly, sentence } from "./summary.js";

export type Remark = [text: string, tone: "plain" | "good" | "bad" | "notable"];

const IS_TOUCH = matchMedia("(pointer: coarse)").matches;
const PRESS = IS_TOUCH ? "tap" : "click";
const HOW_TO_PLAY = IS_TOUCH
  ? "Tap to reveal, hold to flag. Tap a number to chord."
  : "Click to reveal, right-click to flag, click a number to chord, and watch the type.";
const HOW_TO_FLAG = `Flag mode: ${PRESS} to flag. ${capitalized(PRESS)} a number to chord.`;
const HOW_TO_ANALYSE = `Nobody knows what this position hides, so a ${PRESS} can only flag. Ask for a hint or the odds.`;
const ODDS = "The small numbers are each cell's chance of a mine, in percent.";

function adviceOn(played: Played, { cell, text, isGuess }: NonNullable<Analysis["advice"]>): string {
  if (!cell) return sentence(`No hint: ${text}`);
  const [x, y] = coordinates(cell);
  const isInTheWay = played.board.rows[y]?.[x] === "F" && !isAnalysisOnly(played);
  const wayOn = isInTheWay ? ` It has a flag: ${PRESS} it to take that off and open it.` : "";
  return sentence(isGuess ? capitalized(text) : text) + wayOn;
}

/** What the page knows, and the compiler does not. */
export interface Situation {
  readonly wantsHint: boolean;
  readonly flagMode: boolean;
  /** How long a win took. */
  readonly time: string | undefined;
}

/** The one thing most worth saying. The analysis comes a moment after the board. */
export function remarkOn(played: Played, analysis: Analysis | undefined, situation: Situation): Remark {
  const [{ board, note, unfinished }, { wantsHint, flagMode, time }] = [played, situation];
  const { advice, odds, oddsProblem, loss, score } = analysis ?? {};
  if (board.problem) return [board.problem, "bad"];
  if (board.status === "won") {
    const facts = [time ?? "Every safe cell is open, and the compiler has checked it", score];
    return [facts.flatMap((fact) => (fact ? sentence(fact) : [])).join(" "), "good"];
  }
  if (board.status === "lost") {
    const wayBack = played.moves.length > 0 ? " Undo takes the move back." : "";
    return [sentence(`That was a mine${loss ? `: ${loss}` : ""}`) + wayBack, "bad"];
  }
  if (advice) return [adviceOn(played, advice), "notable"];
  if (unfinished) return [`${unfinished}… is played once a space follows it.`, "plain"];
  if (!analysis && (wantsHint || played.source.script.asksForHint)) return ["Looking for a hint…", "notable"];
  if (oddsProblem) return [sentence(`No odds: ${oddsProblem}`), "notable"];
  if (note) return [note, "notable"];
  if (odds) return [ODDS, "plain"];
  const { name, isComputed } = played.source.game;
  if (isComputed)
    return [`${name} is computed, so it takes no moves. Edit its type, or ask for a hint or the odds.`, "plain"];
  return [isAnalysisOnly(played) ? HOW_TO_ANALYSE : flagMode ? HOW_TO_FLAG : HOW_TO_PLAY, "plain"];
}
