// The game's clock. It runs from the first reveal to the last, as the player made them: the compiler's time after the
// last is not theirs. It stands still while the game is out of sight.
import type { Played } from "../compiler/reading.js";
import { byId, setText } from "../dom.js";
import type { Timing } from "../saved/entries.js";
import { shelf } from "./file.js";
import { enterTime, inSeconds } from "./records.js";
import type { Intent } from "./session.js";
import { boardOf, kindOf } from "./summary.js";

/** Why a game can set no record. */
const UNRANKED = {
  hint: "a hint was shown",
  odds: "the odds were shown",
  undo: "a move was undone",
  sweep: "a sweep was used",
  edit: "the text was edited",
  other: "another game of the file was shown",
  begun: "it was begun elsewhere",
  known: "this board was played before",
};

/** The time up to `runningSince`. */
let timing: Timing = { milliseconds: 0 };
let runningSince: number | undefined;
/** The game as it was last read, and whether its clock goes while it is in sight. */
let timed: { readonly board: string; readonly moveCount: number; readonly isOn: boolean } | undefined;
/** When the player made the change that is being read. */
let changedAt: number | undefined;
let isInSight = true;
/** How a win stands among the best times. */
let standing: string | undefined;

const elapsed = (now: number): number => timing.milliseconds + Math.max(0, now - (runningSince ?? now));

function show(): void {
  const seconds = Math.floor(elapsed(performance.now()) / 1000);
  setText(byId("time"), `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
}

/** Starts or stops the clock as of `moment`, and saves it with the game. */
function settle(moment: number): void {
  timing = { ...timing, milliseconds: Math.round(elapsed(moment)) };
  runningSince = timed?.isOn && isInSight ? Math.max(moment, runningSince ?? moment) : undefined;
  if (timed && changedAt === undefined) shelf.note({ clock: timing });
  show();
}

export function unrank(reason: keyof typeof UNRANKED): void {
  timing = { ...timing, unranked: timing.unranked ?? UNRANKED[reason] };
  if (timed && changedAt === undefined) shelf.note({ clock: timing });
}

/** The text has changed: by this intent, or else by the keyboard. */
export function clockSeesChange(intent: Intent | undefined): void {
  changedAt = intent?.madeAt ?? performance.now();
  standing = undefined;
  if (intent?.kind === "start") timed = undefined;
  else if (intent?.kind === "sweep") unrank("sweep");
  else if (intent?.kind !== "move") unrank(intent ? "undo" : "edit");
}

export function clockSeesBoard(played: Played): void {
  const [board, moveCount, { status }] = [boardOf(played), played.moves.length, played.board];
  const before = timed?.board === board ? timed : undefined;
  if (!before || status === "ready") {
    // One move is only an opening, as on the Daily.
    const fresh = { milliseconds: 0, unranked: moveCount > 1 && status !== "ready" ? UNRANKED.begun : undefined };
    timing = (status !== "ready" && shelf.entry?.clock) || fresh;
    runningSince = undefined;
  }
  const isBegun = before ? before.isOn || before.moveCount !== moveCount : timing.milliseconds > 0;
  const moment = changedAt ?? performance.now();
  timed = { board, moveCount, isOn: status === "playing" && isBegun };
  changedAt = undefined;
  settle(moment);
  if (timed.isOn && !before?.isOn && isKnown(board)) unrank("known");
  if (status === "won" && before?.isOn) standing = rank(played);
}

/** Asked as the clock starts: by the end, the same moves over again would have replaced the earlier game. */
const isKnown = (board: string): boolean =>
  shelf
    .list()
    .some(({ id, summary, clock }) => id !== shelf.entry?.id && summary?.board === board && clock?.milliseconds);

function rank(played: Played): string | undefined {
  const kind = kindOf(played);
  return kind && (timing.unranked ? `no record, since ${timing.unranked}` : enterTime(kind, timing.milliseconds));
}

/** For a game that is won: `Time 12.3 s: your best on Beginner`. */
export const describeTime = (): string | undefined =>
  timing.milliseconds > 0 ? `Time ${inSeconds(timing.milliseconds)}${standing ? `: ${standing}` : ""}` : undefined;

function clockSeesPage(): void {
  isInSight = !document.hidden && !byId("play").hidden;
  settle(performance.now());
}

document.addEventListener("visibilitychange", clockSeesPage);
new MutationObserver(clockSeesPage).observe(byId("play"), { attributeFilter: ["hidden"] });
setInterval(show, 200);
