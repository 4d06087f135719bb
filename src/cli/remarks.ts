import { adviceOn, describeScore, type GameReader, type Reading } from "../compiler/index.js";

/** How a game ended, if it has. */
export function endingOf(reader: GameReader, reading: Reading): string | undefined {
  return describeScore(reader, reading);
}

export const describeUnfinished = ({ script: { unfinished } }: Reading): string | undefined =>
  unfinished && `${unfinished.text} is still being typed in the file, and is not played`;

/** The lines under a printed board. With `mayAsk`, a final `?` in the file gets its hint. */
export function remarksOn(reader: GameReader, reading: Reading, mayAsk: boolean): string[] {
  const { board, note, script } = reading;
  const isAsked = mayAsk && script.asksForHint && !board.problem;
  const remarks = {
    hint: isAsked && adviceOn(reader, reading).text,
    note: !isAsked && note,
    [board.status === "won" ? "score" : "loss"]: endingOf(reader, reading),
    typing: describeUnfinished(reading),
  };
  return Object.entries(remarks).flatMap(([label, text]) => (text ? [`${label}: ${text}`] : []));
}
