// Everything round the board that an answer fills in: status, mines left, the message, and the compiler's cost.

import { isOver } from "../../../src/compiler/boards.js";
import type { Fault, Played } from "../compiler/game.js";
import { byId, setText } from "../dom.js";
import { takesMoves } from "./session.js";

type Tone = "plain" | "good" | "bad" | "notable";

const STATUSES: Record<Played["board"]["status"], [text: string, tone: Tone]> = {
  ready: ["Ready", "plain"],
  playing: ["Playing", "plain"],
  won: ["You won", "good"],
  lost: ["You lost", "bad"],
  invalid: ["Invalid setup", "bad"],
};

const HOW_TO_PLAY = matchMedia("(pointer: coarse)").matches
  ? "Tap to reveal, hold to flag. Tap a number to chord."
  : "Click to reveal, right-click to flag, click a number to chord, and watch the type.";

/** The one thing most worth saying. */
function remarkOn({ board, hint, note }: Played): [text: string, tone: Tone] {
  if (board.problem) return [board.problem, "bad"];
  if (board.status === "won") return ["Every safe cell is open, and the compiler has checked it.", "good"];
  if (board.status === "lost") return ["That was a mine. Undo takes the move back.", "bad"];
  if (hint) return [`${hint.cell ? `${hint.cell} is safe` : "No hint"}: ${hint.reason}.`, "notable"];
  return note ? [note, "notable"] : [HOW_TO_PLAY, "plain"];
}

function say(id: string, toned: string, [text, tone]: [string, Tone]): void {
  setText(byId(id), text);
  byId(toned).dataset.tone = tone;
}

export function showReading(reading: Played | Fault): void {
  const played = "board" in reading ? reading : undefined;
  say("status", "status", played ? STATUSES[played.board.status] : ["No board", "bad"]);
  say("message", "remark", "fault" in reading ? [reading.fault, "bad"] : remarkOn(reading));
  byId("counter").hidden = !played?.board.rows.length;
  byId("mines-left").textContent = String(played?.board.minesLeft ?? "");
  byId<HTMLButtonElement>("hint").disabled = !takesMoves(reading);
  byId("again").hidden = !played || !isOver(played.board) || played.board.problem !== undefined;
  if (played) byId("tape").textContent = played.writtenMoves.replace(/\s+/g, " ").slice(-200);
  byId("timing").textContent = played ? describeCost(played.cost) : "";

  const agrees = played?.mirrorAgrees;
  byId("mirror").hidden = agrees === undefined;
  byId("mirror").className = agrees ? "icon check" : "icon wrong";
  byId("mirror").textContent = agrees ? "The mirror agrees" : "The mirror disagrees";
}

/** The board stands, but the compiler did not get through the rest of the file. */
export const showTrouble = (message: string): void => say("message", "remark", [message, "bad"]);

function describeCost({ version, milliseconds, instantiations }: Played["cost"]): string {
  const count = (value: number) => Math.round(value).toLocaleString("en");
  return `TypeScript ${version} took ${count(milliseconds)} ms and ${count(instantiations)} instantiations`;
}

/** Tells a screen reader what a sighted player takes in at a glance: how the board changed. */
export function speakChange(before: readonly string[], after: readonly string[], minesLeft: number): void {
  const open = (rows: readonly string[]) => rows.join("").replace(/\D/g, "").length;
  const opened = open(after) - open(before);
  const change = opened > 0 ? `${opened} ${opened === 1 ? "cell" : "cells"} opened, ${open(after)} in all. ` : "";
  setText(byId("spoken"), after.length > 0 ? `${change}Mines left: ${minesLeft}.` : "");
}
