// The controls above the board. They keep no state: they ask for a new game, and follow what the text says.
import { numberOrText, type Value } from "../../../src/compiler/value.js";
import type { Literal } from "../../../src/formats/game-text.js";
import { LEVELS, levelNamed, newGame, problem } from "../../../src/mirror/internal.js";
import { byId, element } from "../dom.js";
import type { NewGame } from "../new-game.js";
import { capitalized, keysOf } from "./summary.js";

const level = byId<HTMLSelectElement>("level");
const seed = byId<HTMLInputElement>("seed");
const noGuess = byId<HTMLInputElement>("no-guess");
const sizes = ["width", "height", "mines"].map((id) => byId<HTMLInputElement>(id));

const USUAL_LEVEL = "beginner";

level.prepend(...LEVELS.map(({ name }) => element("option", { value: name }, capitalized(name))));
level.value = USUAL_LEVEL;

/** Keys that have no control. A new game keeps them, unless they would spoil it. */
const KEPT = ["firstClick", "theme"];
let kept: Record<string, Literal> = {};

export const chosenLevel = () => levelNamed(level.value)?.name ?? USUAL_LEVEL;

function chosenGame(): NewGame {
  const size = Object.fromEntries(sizes.map(({ id, value }) => [id, numberOrText(value)]));
  const setup = {
    ...(level.value === "custom" ? size : { level: chosenLevel() }),
    ...(seed.value === "" ? {} : { seed: numberOrText(seed.value) }),
    ...(noGuess.checked ? { noGuess: true } : {}),
    ...kept,
  };
  return { setup, moves: "" };
}

/** Calls `start` whenever the controls ask for a new game. */
export function listenToSetup(start: (game: NewGame) => void): void {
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
  more.addEventListener("click", () => more.setAttribute("aria-expanded", String(more.ariaExpanded !== "true")));
}

/** Sets the controls to the setup that the compiler read. */
export function showSetup(value: Value): void {
  const setup = keysOf(value);
  const isFixed = "layout" in setup || "position" in setup;
  const isCustom = sizes.some(({ id }) => id in setup);
  level.value = isFixed ? "layout" : isCustom ? "custom" : (levelNamed(setup.level)?.name ?? USUAL_LEVEL);
  byId("size").hidden = level.value !== "custom";
  if (!isFixed) for (const input of sizes) if (input.id in setup) fill(input, String(setup[input.id]));
  fill(seed, ["string", "number"].includes(typeof setup.seed) ? String(setup.seed) : "");
  noGuess.checked = setup.noGuess === true;
  const isSound = (key: string) => key in setup && !problem(newGame({ level: USUAL_LEVEL, [key]: setup[key] }));
  kept = Object.fromEntries(KEPT.filter(isSound).map((key) => [key, setup[key] as Literal]));
}

/** An answer may arrive while the player types in a field, and must not overwrite that. */
function fill(input: HTMLInputElement, text: string): void {
  if (document.activeElement !== input) input.value = text;
}
