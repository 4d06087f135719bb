// Everything round the board that an answer fills in: status, mines left, the message, and the compiler's cost.
import { textAt } from "../../../src/compiler/outline.js";
import type { Analysis, Played, Reading } from "../compiler/reading.js";
import { byId, setText } from "../dom.js";
import { type Remark, remarkOn, type Situation } from "./remarks.js";
import { capitalized, gridName } from "./summary.js";

const STATUSES: Record<Played["board"]["status"], Remark> = {
  ready: ["Ready", "plain"],
  playing: ["Playing", "plain"],
  won: ["You won", "good"],
  lost: ["You lost", "bad"],
  invalid: ["Invalid setup", "bad"],
};

function say(id: string, toned: string, [text, tone]: Remark): void {
  setText(byId(id), text);
  byId(toned).dataset.tone = tone;
}

export function showReading(reading: Reading, analysis: Analysis | undefined, situation: Situation): void {
  const played = "board" in reading ? reading : undefined;
  say("status", "status", played ? STATUSES[played.board.status] : ["No board", "bad"]);
  say("message", "remark", "fault" in reading ? [reading.fault, "bad"] : remarkOn(reading, analysis, situation));
  byId("counter").hidden = !played?.board.rows.length;
  byId("mines-left").textContent = String(played?.board.minesLeft ?? "");
  if (played) byId("tape").textContent = writtenMoves(played).replace(/\s+/g, " ").slice(-200);
  byId("tape-line").hidden = played?.source.game.isComputed === true;
  setText(byId("shape"), played?.board.rows.length ? capitalized(gridName(played)) : "");
  byId("timing").textContent = played ? describeCost(played.cost) : "";

  // The mirror's verdict comes with the analysis. Until then the last one stays, so that the line does not flash.
  if (played && !analysis) return;
  const agrees = analysis?.mirrorAgrees;
  byId("mirror").hidden = agrees === undefined;
  byId("mirror").className = agrees ? "icon check" : "icon wrong";
  byId("mirror").textContent = agrees ? "The mirror agrees" : "The mirror disagrees";
}

export function showLookBack({ minesLeft }: Played["board"], remark: Remark): void {
  say("status", "status", ["Review", "plain"]);
  say("message", "remark", remark);
  byId("mines-left").textContent = String(minesLeft);
}

const writtenMoves = ({ source: { file, game } }: Played): string =>
  game.moves ? textAt(file.text, game.moves) : '""';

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
