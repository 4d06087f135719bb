import {
  adviceOn,
  describeLoss,
  describeScore,
  type GameReader,
  isOver,
  isRisks,
  type Reading,
  type Risks,
} from "../compiler/index.js";

/** How a game ended, if it has. */
export const endingOf = (reader: GameReader, reading: Reading): string | undefined =>
  describeScore(reader, reading) ?? describeLoss(reader, reading);

/** The risks to draw on a board, if they can be had, and the line that explains them or says why not. */
export function oddsOn(reader: GameReader, reading: Reading): { risks?: Risks; text: string } {
  if (isOver(reading.board)) return { text: "odds: the game is over" };
  const odds = reader.ask(reading, "odds");
  if (!isRisks(odds)) return { text: `odds: ${odds.problem}` };
  return { risks: odds, text: "odds: two digits are the percent chance of a mine; 00 is safe, and ** a mine" };
}

export const describeUnfinished = ({ script: { unfinished } }: Reading): string | undefined =>
  unfinished && `${unfinished.text} is still being typed in the file, and is not played`;

/** The lines under a printed board. With `mayAsk`, a final `?` in the file gets its hint. */
export function remarksOn(reader: GameReader, reading: Reading, mayAsk: boolean): string[] {
  const { board, note, script, at } = reading;
  const isAsked = mayAsk && at === undefined && script.asksForHint && !board.problem;
  const remarks = {
    hint: isAsked && adviceOn(reader, reading).text,
    note: !isAsked && note,
    [board.status === "won" ? "score" : "loss"]: endingOf(reader, reading),
    typing: at === undefined && describeUnfinished(reading),
    next: at !== undefined && script.moves[at]?.text,
  };
  return Object.entries(remarks).flatMap(([label, text]) => (text ? [`${label}: ${text}`] : []));
}
