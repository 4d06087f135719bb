// The best times: one for each kind of board.
import { byId, element } from "../dom.js";
import { keysFrom, recall, remember } from "../storage.js";

const PREFIX = "best:";
const DAY = new Intl.DateTimeFormat("en", { dateStyle: "medium" });

interface Best {
  readonly milliseconds: number;
  /** When it was set, in milliseconds since 1970. */
  readonly time: number;
}

export const inSeconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;

function bestOn(kind: string): Best | undefined {
  try {
    const best: Best = JSON.parse(recall(PREFIX + kind) ?? "");
    return best.milliseconds > 0 && best.time > 0 ? best : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a time if it is the best on its kind of board, and says how it stands. */
export function enterTime(kind: string, milliseconds: number): string {
  const best = bestOn(kind);
  if (best && best.milliseconds <= milliseconds) return `your best on ${kind} is ${inSeconds(best.milliseconds)}`;
  remember(PREFIX + kind, JSON.stringify({ milliseconds, time: Date.now() } satisfies Best));
  return `your best on ${kind}`;
}

export function showRecords(): void {
  const kinds = keysFrom(PREFIX).map((key) => key.slice(PREFIX.length));
  const rows = kinds.sort().flatMap((kind) => {
    const best = bestOn(kind);
    if (!best) return [];
    const cells = [inSeconds(best.milliseconds), DAY.format(best.time)].map((text) => element("td", {}, text));
    return element("tr", {}, element("th", { scope: "row" }, kind), ...cells);
  });
  byId("best-times").replaceChildren(...rows);
  byId<HTMLDialogElement>("records").showModal();
}
