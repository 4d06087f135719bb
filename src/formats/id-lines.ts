import { checkBoardCount, counted, type Reading } from "./importer.js";

/** Reads a file of one ID a line. Other lines are passed over, and the last board's notes say so. */
export async function readIdLines(
  lines: readonly string[],
  isId: (line: string) => boolean,
  readId: (line: string) => Reading | Promise<Reading>,
): Promise<Reading[]> {
  const ids = lines.filter(isId);
  checkBoardCount(ids.length);
  const others = lines.filter((line) => line.trim() !== "").length - ids.length;
  const readings: Reading[] = [];
  for (const id of ids) readings.push(await readId(id));
  const last = readings.at(-1);
  if (!last || others === 0) return readings;
  return readings.with(-1, { ...last, notes: [...(last.notes ?? []), `${counted(others, "other line")} skipped`] });
}
