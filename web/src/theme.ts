import { byId } from "./dom.js";
import { recall, remember } from "./storage.js";

export type Theme = "light" | "dark";

const system = matchMedia("(prefers-color-scheme: dark)");
const listeners: ((theme: Theme) => void)[] = [];
let chosen = recall("theme");

function current(): Theme {
  if (chosen === "light" || chosen === "dark") return chosen;
  return system.matches ? "dark" : "light";
}

/** Calls `listener` now, and whenever the theme changes. */
export function onTheme(listener: (theme: Theme) => void): void {
  listeners.push(listener);
  listener(current());
}

/** The page follows the system's theme until the reader picks one. */
export function startTheme(): void {
  const button = byId("theme");
  const announce = () => {
    for (const listener of listeners) listener(current());
  };
  onTheme((theme) => {
    document.documentElement.dataset.theme = theme;
    button.ariaLabel = button.title = `Switch to the ${theme === "dark" ? "light" : "dark"} theme`;
  });
  system.addEventListener("change", announce);
  button.addEventListener("click", () => {
    chosen = current() === "dark" ? "light" : "dark";
    remember("theme", chosen);
    announce();
  });
}
