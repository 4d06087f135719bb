/** The menu that chooses a new game. */
import type { Key } from "node:readline";
import type { Shape } from "../../compiler/index.js";
import { GRIDS, LEVELS, newGame, problem, type Setup } from "../../mirror/internal.js";
import type { Colors } from "../output.js";
import { type SetupOptions, setupOf } from "../setup.js";
import { wrap as wrapText } from "../terminal/wrap.js";

export interface Menu {
  /** An index into `LEVELS`. */
  readonly level: number;
  readonly noGuess: boolean;
  /** The grids on offer, as `--grid` spells them. The first is the chosen one. */
  readonly grids: readonly string[];
  readonly wrap: boolean;
}

/** It starts from the grid that is being played, which may be the user's own stencil. */
export function menuFor({ grid, wrap }: Shape = { grid: "square", wrap: false }): Menu {
  return { level: 1, noGuess: false, grids: [...new Set([[grid].flat().join("/"), ...GRIDS])], wrap };
}

const optionsOf = ({ level, noGuess, grids: [grid], wrap }: Menu): SetupOptions => ({
  level: LEVELS[level]?.name ?? "beginner",
  guess: !noGuess,
  grid,
  wrap,
});

/** Not every level can be wrapped on every grid. */
const faultIn = (menu: Menu): string | undefined => problem(newGame(setupOf(optionsOf(menu)) as Setup));

const start = (menu: Menu): ReturnType<typeof choose> => (faultIn(menu) ? { menu } : { chosen: optionsOf(menu) });

/** What a key does: the menu as it is then, if it stays open, or the game that was chosen. */
export function choose(menu: Menu, { name = "" }: Key): { menu?: Menu; chosen?: SetupOptions } {
  const { level, noGuess, grids, wrap } = menu;
  if (name === "escape" || name === "q") return {};
  if (["return", "enter", "space"].includes(name)) return start(menu);
  if (LEVELS[Number(name) - 1]) return start({ ...menu, level: Number(name) - 1 });
  const changes: Record<string, Partial<Menu>> = {
    up: { level: Math.max(level - 1, 0) },
    down: { level: Math.min(level + 1, LEVELS.length - 1) },
    right: { grids: [...grids.slice(1), ...grids.slice(0, 1)] },
    left: { grids: [...grids.slice(-1), ...grids.slice(0, -1)] },
    tab: { noGuess: !noGuess },
    w: { wrap: !wrap },
  };
  return { menu: { ...menu, ...changes[name] } };
}

export function menuLines(menu: Menu, colors: Colors): string[] {
  const choices = LEVELS.map(({ name, width, height, mines }, index) => {
    const line = `${index + 1}  ${name.padEnd(14)}${width}×${height}, ${mines} mines`;
    return index === menu.level ? colors.bold(`> ${line}`) : `  ${line}`;
  });
  const box = (isOn: boolean): string => (isOn ? "[x]" : "[ ]");
  return [
    `${colors.bold("New game")}, added to the file. The old one stays.`,
    "",
    ...choices,
    "",
    `  grid: < ${menu.grids[0]} >`,
    `  ${box(menu.wrap)} wrap: opposite edges are joined`,
    `  ${box(menu.noGuess)} no guessing needed`,
    "",
    colors.dim("Up/Down level  Left/Right grid  W wrap  Tab no guessing  Enter start  Esc back"),
    ...wrapText(faultIn(menu) ?? "", 78).map(colors.red),
  ];
}
