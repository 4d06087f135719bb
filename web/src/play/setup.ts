// The controls above the board. They keep no state: they write a new game into the text, and follow what it says.
import { numberOrText, type Value } from "../../../src/compiler/value.js";
import { byId } from "../dom.js";

type Setup = Record<string, Value>;

const level = byId<HTMLSelectElement>("level");
const seed = byId<HTMLInputElement>("seed");
const noGuess = byId<HTMLInputElement>("no-guess");
const sizes = ["width", "height", "mines"].map((id) => byId<HTMLInputElement>(id));

const OTHER_NAMES: Record<string, string> = { normal: "beginner", hard: "intermediate" };

/** Mines are placed at the first reveal, so a board is the same for everyone only if that reveal is. */
const DAILY_OPENINGS: Record<string, string> = { easy: "c3", beginner: "e5", intermediate: "h8", expert: "o8" };

/** Keys that have no control. A new game keeps them. */
const KEPT = ["firstClick", "theme"];
let kept: Setup = {};

/** A value as a type. JSON's quoting keeps a seed a string, whatever it holds. */
function written(setup: Setup, moves = ""): string {
  const entries = Object.entries(setup).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return `Minesweeper<\n  { ${entries.join("; ")} },\n  "${moves}"\n>`;
}

export const gameFile = (game: string): string => `import type { Minesweeper } from "typesweeper";

// Hover Game to see the board. Add a move to play.
export type Game = ${game};
`;

export const FIRST_GAME = gameFile(written({ level: "beginner", seed: 42 }, "e5"));

function chosenGame(): string {
  const size = Object.fromEntries(sizes.map(({ id, value }) => [id, numberOrText(value)]));
  return written({
    ...(level.value === "custom" ? size : { level: level.value === "layout" ? "beginner" : level.value }),
    ...(seed.value === "" ? {} : { seed: numberOrText(seed.value) }),
    ...(noGuess.checked ? { noGuess: true } : {}),
    ...kept,
  });
}

function dailyGame(): string {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0"));
  const name = level.value in DAILY_OPENINGS ? level.value : "beginner";
  return written({ level: name, seed: date.join("-"), noGuess: true }, DAILY_OPENINGS[name]);
}

/** Calls `start` with the text of a `Minesweeper<…>` whenever the controls ask for a new game. */
export function listenToSetup(start: (game: string) => void): void {
  const more = byId("more");
  byId("setup").addEventListener("submit", (event) => event.preventDefault());
  byId("setup").addEventListener("change", ({ target }) => {
    byId("size").hidden = level.value !== "custom";
    if (target === level && level.value === "custom") more.ariaExpanded = "true";
    start(chosenGame());
  });
  byId("new-game").addEventListener("click", () => {
    seed.value = String(1 + Math.floor(Math.random() * 999_999));
    start(chosenGame());
  });
  byId("daily").addEventListener("click", () => start(dailyGame()));
  more.addEventListener("click", () => more.setAttribute("aria-expanded", String(more.ariaExpanded !== "true")));
}

/** Sets the controls to the setup that the compiler read. */
export function showSetup(value: Value): void {
  if (typeof value !== "object" || value === null) return;
  const setup = value as Setup;
  const name = "layout" in setup ? "layout" : String(setup.level ?? "custom");
  level.value = OTHER_NAMES[name] ?? name;
  if (level.value === "") level.value = "beginner";
  byId("size").hidden = level.value !== "custom";
  for (const input of sizes) if (input.id in setup) fill(input, String(setup[input.id]));
  fill(seed, ["string", "number"].includes(typeof setup.seed) ? String(setup.seed) : "");
  noGuess.checked = setup.noGuess === true;
  kept = Object.fromEntries(Object.entries(setup).filter(([key]) => KEPT.includes(key)));
}

/** An answer may arrive while the player types in a field, and must not overwrite that. */
function fill(input: HTMLInputElement, text: string): void {
  if (document.activeElement !== input) input.value = text;
}
