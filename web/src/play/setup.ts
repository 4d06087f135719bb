// The controls above the board. They ask for a new game, and follow what the text says.
import { numberOrText } from "../../../src/compiler/value.js";
import { type DailyGame, dailyGame, dayOf } from "../../../src/formats/daily.js";
import type { Literal } from "../../../src/formats/game-text.js";
import { GRIDS, LEVELS, levelNamed, newGame, problem } from "../../../src/mirror/internal.js";
import type { Played } from "../compiler/reading.js";
import { byId, element } from "../dom.js";
import type { NewGame } from "../new-game.js";
import { capitalized, dailyOf, keysOf } from "./summary.js";

const level = byId<HTMLSelectElement>("level");
const seed = byId<HTMLInputElement>("seed");
const noGuess = byId<HTMLInputElement>("no-guess");
const grid = byId<HTMLSelectElement>("grid");
const stencil = byId<HTMLInputElement>("stencil");
const wrap = byId<HTMLInputElement>("wrap");
const sizes = ["width", "height", "mines"].map((id) => byId<HTMLInputElement>(id));

const USUAL_LEVEL = "beginner";

level.prepend(...LEVELS.map(({ name }) => element("option", { value: name }, capitalized(name))));
level.value = USUAL_LEVEL;

const USUAL_GRID = "square";

grid.prepend(...GRIDS.map((name) => element("option", { value: name }, capitalized(name))));
grid.value = USUAL_GRID;

/** Keys that have no control. A new game keeps them, unless they would spoil it. */
const KEPT = ["firstClick", "theme"];
let kept: Record<string, Literal> = {};

/** Whether the seed was typed for a game that is yet to be played. New game then keeps it. */
let isSeedTyped = false;
/** The Daily that is on the board. */
let shownDaily: DailyGame | undefined;

const chosenLevel = () => levelNamed(level.value)?.name ?? USUAL_LEVEL;

/** A stencil is typed with a slash between its rows. */
const chosenGrid = (): Literal => (grid.value === "stencil" ? stencil.value.trim().split(/[\s/]+/) : grid.value);

/** Some choices have fields of their own. */
function showFields(): void {
  byId("size").hidden = level.value !== "custom";
  stencil.hidden = grid.value !== "stencil";
}

function chosenGame(): NewGame {
  const size = Object.fromEntries(sizes.map(({ id, value }) => [id, numberOrText(value)]));
  const setup = {
    ...(level.value === "custom" ? size : { level: chosenLevel() }),
    ...(seed.value === "" ? {} : { seed: numberOrText(seed.value) }),
    ...(noGuess.checked ? { noGuess: true } : {}),
    ...(grid.value === USUAL_GRID ? {} : { grid: chosenGrid() }),
    ...(wrap.checked ? { wrap: true } : {}),
    ...kept,
  };
  return { setup, moves: "" };
}

interface Starter {
  game(game: NewGame, notice?: string): void;
  daily(daily: DailyGame): void;
}

const todaysDaily = (): DailyGame => dailyGame(chosenLevel(), new Date());

function drawSeed(): void {
  seed.value = String(1 + Math.floor(Math.random() * 999_999));
}

/** On today's Daily, a level leads to that level's. Any other change leaves the Daily, and its seed with it. */
function startChanged(control: EventTarget | null, start: Starter): void {
  const isTodays = shownDaily?.setup.seed.startsWith(dayOf(new Date()));
  if (!shownDaily) start.game(chosenGame());
  else if (isTodays && control === level && level.value !== "custom") start.daily(todaysDaily());
  else {
    if (control !== seed) drawSeed();
    shownDaily = undefined;
    start.game(chosenGame(), "This is an ordinary game now. Daily leads back to today's board.");
  }
}

/** Tells `start` whenever the controls ask for a new game. */
export function listenToSetup(start: Starter): void {
  const more = byId("more");
  byId("setup").addEventListener("submit", (event) => event.preventDefault());
  byId("setup").addEventListener("change", ({ target }) => {
    showFields();
    if (target === level && level.value === "custom") more.ariaExpanded = "true";
    startChanged(target, start);
  });
  seed.addEventListener("input", () => {
    isSeedTyped = seed.value !== "";
  });
  byId("new-game").addEventListener("click", () => {
    if (!isSeedTyped) drawSeed();
    isSeedTyped = false;
    start.game(chosenGame());
  });
  byId("daily").addEventListener("click", () => start.daily(todaysDaily()));
  more.addEventListener("click", () => more.setAttribute("aria-expanded", String(more.ariaExpanded !== "true")));
}

/** Sets the controls to the setup that the compiler read. */
export function showSetup(played: Played): void {
  const setup = keysOf(played.setup);
  shownDaily = dailyOf(played);
  byId("daily").ariaCurrent = shownDaily ? "true" : null;
  if (document.activeElement !== seed) isSeedTyped &&= played.moves.length === 0 && seed.value === String(setup.seed);
  const isFixed = "layout" in setup || "position" in setup;
  const isCustom = sizes.some(({ id }) => id in setup);
  level.value = isFixed ? "layout" : isCustom ? "custom" : (levelNamed(setup.level)?.name ?? USUAL_LEVEL);
  grid.value = Array.isArray(setup.grid) ? "stencil" : (GRIDS.find((name) => name === setup.grid) ?? USUAL_GRID);
  if (Array.isArray(setup.grid)) fill(stencil, setup.grid.join("/"));
  wrap.checked = setup.wrap === true;
  showFields();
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
