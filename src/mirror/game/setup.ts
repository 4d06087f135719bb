/** From a setup to a game that is ready for its first move. */

import type { Options } from "../../engine/game/options.js";
import type { AnyTheme } from "../../engine/view/themes.js";
import { minesProblem, seedProblem } from "../generate/random.js";
import { contradiction } from "../solver/contradiction.js";
import { readLayout, readPosition, readPositionAlone } from "./board-text.js";
import { areaOf, type Grid } from "./grid.js";
import { isRefusal, isTable, option, rangeProblem, switchProblem } from "./input.js";
import { levelNamed } from "./levels.js";
import { LIMITS } from "./limits.js";
import * as say from "./messages.js";
import { outcome } from "./rules.js";
import { gridProblem, PLAIN, type Shape, shapeIn, wrapProblem } from "./shapes.js";
import { type Game, type Placement, stop } from "./state.js";
import { firstKey } from "./text.js";
import { themeProblem } from "./themes.js";

/** The same keys and values as the setup of the `NewGame` type. */
export type Setup = Options<AnyTheme>;

type Given = Record<string, unknown>;

const SIZE_KEYS = ["width", "height", "mines"];
const GENERATOR_KEYS = ["level", ...SIZE_KEYS, "seed", "firstClick", "noGuess"];
const KEYS = [...GENERATOR_KEYS, "layout", "position", "grid", "wrap", "theme"];

const EMPTY: Game = {
  mines: 0,
  placement: undefined,
  field: { grid: { width: 0, height: 0, shape: PLAIN }, mines: new Set() },
  open: new Set(),
  flags: new Set(),
  status: "ready",
  moveCount: 0,
  problem: undefined,
  fault: {},
};

const invalid = (problem: string, key?: string): Game => stop({ ...EMPTY, status: "invalid" }, problem, { key });

/** The invalid game that a check gives, or `undefined` if `key` has passed it. */
const failed = (key: string, problem: string | undefined): Game | undefined =>
  problem === undefined ? undefined : invalid(problem, key);

/** A game with no move made. A bad setup gives a game whose status is `"invalid"`; nothing is thrown. */
export function newGame(setup: Setup): Game {
  const given: unknown = setup;
  if (!isTable(given)) return invalid(say.notASetup(given));
  const refused =
    checkKeys(given) ??
    failed("theme", themeProblem(option(given, "theme", "ascii"))) ??
    failed("grid", gridProblem(given.grid)) ??
    failed("wrap", switchProblem("wrap", given.wrap));
  if (refused) return refused;
  if (given.layout !== undefined) return fixed(given.layout, given.position, shapeIn(given));
  if (given.position !== undefined) return toAnalyse(given.position, given.mines, shapeIn(given));
  if (given.level === undefined) return generated(given);

  const level = levelNamed(given.level);
  return level ? generated({ ...given, ...level }) : invalid(say.notALevel(given.level), "level");
}

/** The grid of a setup, for a front end that draws it. A bad setup has one with no cells. */
export const gridOf = (setup: Setup): Grid => newGame(setup).field.grid;

/** An invalid game, unless the keys are known and go together. */
function checkKeys(given: Given): Game | undefined {
  const unknown = Object.keys(given).filter((key) => !KEYS.includes(key));
  if (unknown.length > 0) return invalid(say.unknownKey(unknown), firstKey(unknown));

  const has = (key: string): boolean => given[key] !== undefined;
  const clash = (key: string, other: string | undefined): Game | undefined =>
    other === undefined ? undefined : invalid(say.clash(key, other), other);

  if (has("layout")) return clash("layout", GENERATOR_KEYS.find(has));
  if (has("position") && !has("mines")) return invalid(say.needs("position", "layout or mines"), "position");
  if (has("position")) return clash("position", GENERATOR_KEYS.filter((key) => key !== "mines").find(has));
  if (has("level")) return clash("level", SIZE_KEYS.find(has));
  const [present, missing] = [SIZE_KEYS.find(has), SIZE_KEYS.find((key) => !has(key))];
  if (!present) return invalid(say.noBoard);
  return failed(present, missing && say.needs(present, missing));
}

/** A board with no mines yet: the first reveal places them. */
function generated(given: Given): Game {
  const { width, height, mines, seed = 1, firstClick = "opening", noGuess = false } = given;
  const isRule = firstClick === "opening" || firstClick === "safe";
  const grid = { width: Number(width), height: Number(height), shape: shapeIn(given) };
  const refused =
    failed("width", rangeProblem("width", width, 1, LIMITS.side)) ??
    failed("height", rangeProblem("height", height, 1, LIMITS.side)) ??
    failed("mines", minesProblem(mines, areaOf(grid))) ??
    failed("seed", seedProblem(seed)) ??
    failed("firstClick", isRule ? undefined : say.notAFirstClickRule(firstClick)) ??
    failed("noGuess", switchProblem("noGuess", noGuess)) ??
    failed("wrap", wrapProblem(grid));
  if (refused) return refused;

  const placement = { seed: Array.isArray(seed) ? [...seed] : seed, firstClickRule: firstClick, noGuess } as Placement;
  return { ...EMPTY, mines: Number(mines), placement, field: { grid, mines: new Set() } };
}

function fixed(layout: unknown, position: unknown, shape: Shape): Game {
  const field = readLayout(layout, shape);
  if (isRefusal(field)) return invalid(field.problem, "layout");
  if (areaOf(field.grid) === 0) return invalid(say.noCells("layout"), "layout");
  if (areaOf(field.grid) === field.mines.size) return invalid(say.noSafeCell, "layout");
  const refused = failed("wrap", wrapProblem(field.grid));
  if (refused) return refused;

  const game = { ...EMPTY, mines: field.mines.size, field };
  if (position === undefined) return game;
  const resumed = readPosition(field, position);
  if (isRefusal(resumed)) return invalid(resumed.problem, "position");
  return { ...game, ...resumed, status: outcome(field, resumed.open) };
}

/** A game to analyse: what a player sees, and how many mines there are. It is won if only they are hidden. */
function toAnalyse(position: unknown, total: unknown, shape: Shape): Game {
  const read = readPositionAlone(position, shape);
  if (isRefusal(read)) return invalid(read.problem, "position");
  const area = areaOf(read.field.grid);
  const refused =
    failed("mines", rangeProblem("mines", total, 0, area - 1)) ?? failed("wrap", wrapProblem(read.field.grid));
  if (refused) return refused;
  const mines = Number(total);
  const status = read.open.size === 0 ? "ready" : read.open.size + mines === area ? "won" : "playing";
  const game: Game = { ...EMPTY, ...read, mines, status };
  const wrong = contradiction(game);
  return wrong ? invalid(wrong.problem, wrong.key) : game;
}
