/** The mirror draws no hover, but it refuses the same themes. */
import type { Themes } from "../../engine/view/themes.js";
import { isTable, option } from "./input.js";
import { LIMITS } from "./limits.js";
import * as say from "./messages.js";
import { length } from "./text.js";

const THEMES: readonly unknown[] = ["ascii", "shade", "emoji"] satisfies (keyof Themes)[];
const FACES = [..."#FX*W012345678"];

const isSymbol = (value: unknown): boolean =>
  typeof value === "string" && value !== "" && length(value) <= LIMITS.symbol;

export function themeProblem(theme: unknown): string | undefined {
  if (!isTable(theme)) return THEMES.includes(theme) ? undefined : say.notATheme(theme);
  const unknown = Object.keys(theme).filter((key) => key !== "base" && !FACES.includes(key));
  if (unknown.length > 0) return say.unknownFace(unknown);
  if (!THEMES.includes(option(theme, "base", "ascii"))) return say.notAThemeName(theme.base);
  const bad = FACES.find((face) => !isSymbol(option(theme, face, face)));
  return bad && say.notASymbol(bad, theme[bad]);
}
