const BAR_WIDTH = 30;
const CLEAR_LINE = "\r\x1b[2K";

const hasBar = (): boolean => process.stderr.isTTY && process.env.TERM !== "dumb";

/** Redraws a bar in place on a terminal. A log gets none. */
export function showProgress(done: number, total: number, label = ""): void {
  const bar = "█".repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
  if (hasBar()) process.stderr.write(`${CLEAR_LINE}${bar} ${done}/${total} ${label}`);
}

export function hideProgress(): void {
  if (hasBar()) process.stderr.write(CLEAR_LINE);
}
