/** From a setup to a game that is ready for its first move. */
import type { NoCells, NoSafeCell } from "../engine/board/problems.js";
import type { LevelNames, Levels } from "../engine/game/levels.js";
import type { Clash, Needs, NoBoard, Options, UnknownKey } from "../engine/game/options.js";
import type { AnyTheme, SymbolKinds, ThemeKinds, ThemeNames, Themes, UnknownFace } from "../engine/view/themes.js";
import { choiceProblem, firstKey, isRefusal, isTable, length, mustBe, option } from "./input.js";
import { seedProblem, sizeProblem } from "./random.js";
import { outcome } from "./rules.js";
import { readLayout, readPosition } from "./sheet.js";
import type { Game, Plan } from "./state.js";

/** The same keys and values as the setup of the `NewGame` type. */
export type Setup = Options<AnyTheme>;

const LEVELS: Levels = {
  easy: [5, 5, 3],
  beginner: [9, 9, 10],
  normal: [9, 9, 10],
  intermediate: [16, 16, 40],
  hard: [16, 16, 40],
  expert: [30, 16, 99],
};
const THEMES: (keyof Themes)[] = ["ascii", "emoji"];
const SIZES = ["width", "height", "mines"];
const GENERATOR_KEYS = ["level", ...SIZES, "seed", "firstClick", "noGuess"];
const KEYS = [...GENERATOR_KEYS, "layout", "position", "theme"];
const FACES = [..."#FX*W012345678"];

const EMPTY: Game = {
  mines: 0,
  plan: undefined,
  field: { grid: { width: 0, height: 0 }, mines: new Set() },
  open: new Set(),
  flags: new Set(),
  status: "ready",
  moves: 0,
  problem: undefined,
};

const invalid = (problem: string): Game => ({ ...EMPTY, status: "invalid", problem });

/** A game with no move made. A bad setup gives a game whose status is `"invalid"`; nothing is thrown. */
export function newGame(setup: Setup): Game {
  const given: unknown = setup;
  if (!isTable(given)) return invalid(mustBe("setup", "an object", given));
  const problem = keysProblem(given) ?? themeProblem(option(given, "theme", "ascii"));
  if (problem) return invalid(problem);
  if (given.layout !== undefined) return fixed(given.layout, given.position);
  if (given.level === undefined) return generated([given.width, given.height, given.mines], given);

  const size = Object.entries(LEVELS).find(([name]) => name === given.level)?.[1];
  return size
    ? generated(size, given)
    : invalid(mustBe("level", "easy, beginner, intermediate or expert" satisfies LevelNames, given.level));
}

function generated([width, height, mines]: readonly unknown[], given: Record<string, unknown>): Game {
  const plan = {
    seed: option(given, "seed", 1),
    spare: option(given, "firstClick", "opening"),
    noGuess: option(given, "noGuess", false),
  };
  const problem =
    sizeProblem(width, height, mines) ??
    seedProblem(plan.seed) ??
    choiceProblem("firstClick", plan.spare, ["opening", "safe"], "'opening' or 'safe'") ??
    choiceProblem("noGuess", plan.noGuess, [true, false], "true or false");
  if (problem) return invalid(problem);
  const field = { grid: { width: Number(width), height: Number(height) }, mines: new Set<string>() };
  const seed = Array.isArray(plan.seed) ? [...plan.seed] : plan.seed;
  return { ...EMPTY, mines: Number(mines), plan: { ...plan, seed } as Plan, field };
}

function fixed(layout: unknown, position: unknown): Game {
  const field = readLayout(layout);
  if (isRefusal(field)) return invalid(field.problem);
  const area = field.grid.width * field.grid.height;
  if (area === 0) return invalid("layout must have at least one cell" satisfies NoCells);
  if (area === field.mines.size) return invalid("layout must have at least one safe cell" satisfies NoSafeCell);

  const game = { ...EMPTY, mines: field.mines.size, field };
  if (position === undefined) return game;
  const resumed = readPosition(field, position);
  return isRefusal(resumed) ? invalid(resumed.problem) : { ...game, ...resumed, status: outcome(field, resumed.open) };
}

function keysProblem(given: Record<string, unknown>): string | undefined {
  const unknown = Object.keys(given).filter((key) => !KEYS.includes(key));
  if (unknown.length > 0) {
    return `setup has an unknown key, ${firstKey(unknown)}: the keys are level, width, height, mines, seed, firstClick, noGuess, layout, position and theme` satisfies UnknownKey<string>;
  }
  const has = (key: string): boolean => given[key] !== undefined;
  const needs = (key: string, other: string): Needs<string, string> => `${key} needs ${other} too`;
  const clash = (key: string, other?: string): Clash<string, string> | undefined =>
    other === undefined ? undefined : `${key} cannot go with ${other}: leave one of them out`;

  if (has("layout")) return clash("layout", GENERATOR_KEYS.find(has));
  if (has("position")) return needs("position", "layout");
  if (has("level")) return clash("level", SIZES.find(has));
  const [present, missing] = [SIZES.find(has), SIZES.find((key) => !has(key))];
  if (!present) return "setup needs a level, or a width, height and mines, or a layout" satisfies NoBoard;
  return missing && needs(present, missing);
}

/** The mirror draws no hover, but it refuses the same themes. */
function themeProblem(theme: unknown): string | undefined {
  if (!isTable(theme))
    return choiceProblem("theme", theme, THEMES, "'ascii', 'emoji' or a table of symbols" satisfies ThemeKinds);
  const unknown = Object.keys(theme).filter((key) => key !== "base" && !FACES.includes(key));
  if (unknown.length > 0) {
    return `theme has an unknown key, ${firstKey(unknown)}: the keys are base, #, F, X, *, W and 0 to 8` satisfies UnknownFace<string>;
  }
  const isSymbol = (value: unknown): boolean => typeof value === "string" && value !== "" && length(value) <= 10;
  const bad = FACES.find((face) => !isSymbol(option(theme, face, face)));
  return (
    choiceProblem("theme base", option(theme, "base", "ascii"), THEMES, "'ascii' or 'emoji'" satisfies ThemeNames) ??
    (bad && mustBe(`theme symbol ${bad}`, "1 to 10 characters" satisfies SymbolKinds, theme[bad]))
  );
}
