// A game in a few words: for the list of recent games, and for a line to share.
import type { Value } from "../../../src/compiler/value.js";
import { type DailyGame, dailyGame, type Level } from "../../../src/formats/daily.js";
import { levelNamed } from "../../../src/mirror/internal.js";
import type { Played, Reading } from "../compiler/reading.js";
import type { Summary } from "../saved/entries.js";

export const keysOf = (setup: Value): Record<string, Value> =>
  typeof setup === "object" && setup !== null ? (setup as Record<string, Value>) : {};

/** A position alone hides nothing that a reveal could show. */
export const isAnalysisOnly = ({ setup }: Played): boolean =>
  "position" in keysOf(setup) && !("layout" in keysOf(setup));

export const capitalized = (text: string): string => text.replace(/^./, (initial) => initial.toUpperCase());

export const sentence = (text: string): string => `${text.replace(/\.$/, "")}.`;

export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;

const dayIn = (seed: Value): string | undefined => /^\d{4}-\d\d-\d\d/.exec(String(seed))?.[0];

export const dailyTitle = ({ setup }: DailyGame): string => `Daily ${dayIn(setup.seed)}, ${capitalized(setup.level)}`;

/** Choosing a day's board means playing its opening, which is too much to do at every click. */
const dailies = new Map<string, DailyGame>();

function dailyOn(day: string, level: Level): DailyGame {
  const daily = dailies.get(day + level) ?? dailyGame(level, new Date(`${day}T12:00`));
  dailies.set(day + level, daily);
  return daily;
}

/** The Daily that this game is: the same setup, and the same first move. */
export function dailyOf({ setup, moves, grid }: Played): DailyGame | undefined {
  const { level, seed, noGuess, firstClick = "opening" } = keysOf(setup);
  const [day, name] = [dayIn(seed), levelNamed(level)?.name];
  if (!day || !name || noGuess !== true || firstClick !== "opening" || grid.shape.label) return undefined;
  const daily = dailyOn(day, name);
  return daily.setup.seed === seed && daily.moves === moves[0] ? daily : undefined;
}

/** What tells one game from another, whatever its moves. */
export const boardOf = ({ setup, source }: Played): string =>
  JSON.stringify(setup) ?? source.game.name + source.file.text;

const sizeOf = ({ board: { rows } }: Played): string => `${rows[0]?.length ?? 0}×${rows.length}`;

/** `wrapped hex grid`, or nothing for the plain one. */
export const gridName = ({ grid: { shape } }: Played): string => shape.label && `${shape.label} grid`;

const listed = (...parts: unknown[]): string => parts.filter(Boolean).join(", ");

/** The boards whose times can be compared: `Expert, no guessing`. A fixed board is its own kind, and has none. */
export function kindOf(played: Played): string | undefined {
  const { level, mines, layout, position, noGuess, grid } = keysOf(played.setup);
  if (layout || position || played.source.game.isComputed) return undefined;
  const size =
    mines === undefined
      ? (levelNamed(level)?.name ?? sizeOf(played))
      : `${sizeOf(played)} with ${counted(Number(mines), "mine")}`;
  return listed(capitalized(size), gridName(played), Array.isArray(grid) && grid.join("/"), noGuess && "no guessing");
}

function titleOf(played: Played): string {
  const daily = dailyOf(played);
  if (daily) return dailyTitle(daily);
  const { level, layout, position, seed = 1 } = keysOf(played.setup);
  const size = sizeOf(played);
  const { name, isComputed } = played.source.game;
  if (isComputed) return listed(name, size, gridName(played));
  if (layout || position) return listed(layout ? "Fixed layout" : "Position", size, gridName(played));
  return listed(capitalized(levelNamed(level)?.name ?? size), gridName(played), `seed ${seed}`);
}

export function summaryOf(reading: Reading): Summary {
  if ("fault" in reading) return { title: "A file with no board", progress: reading.fault };
  const { status, problem = "" } = reading.board;
  if (status === "invalid") return { title: "Invalid setup", progress: problem };
  const progress = `${status}, ${counted(reading.moves.length, "move")}`;
  return { title: titleOf(reading), progress, board: boardOf(reading) };
}
