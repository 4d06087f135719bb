// The list of recent games.
import { byId, element } from "../dom.js";
import { dropGame, keepGame, recentGames, type SavedGame } from "./saved.js";

const dialog = byId<HTMLDialogElement>("recent");
const WHEN = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

function entry(game: SavedGame, isShown: boolean, open: (text: string) => void): HTMLElement {
  const { title, progress } = game.summary ?? { title: "A game file", progress: `${game.text.length} characters` };
  const details = element("small", {}, `${WHEN.format(game.time)} · ${progress}`);
  const opener = element("button", { type: "button", class: "quiet", "aria-current": String(isShown) }, title, details);
  opener.addEventListener("click", () => {
    dialog.close();
    open(game.text);
  });
  // A removed game keeps its line while the list is open, so that a slip can be mended.
  const remover = element("button", { type: "button", class: "quiet" }, "Remove");
  remover.addEventListener("click", () => {
    opener.disabled = !opener.disabled;
    remover.textContent = opener.disabled ? "Restore" : "Remove";
    if (opener.disabled) dropGame(game);
    else keepGame(game);
  });
  return element("li", {}, opener, remover);
}

export function showRecent(shownText: string, open: (text: string) => void): void {
  byId("recent-games").replaceChildren(...recentGames().map((game) => entry(game, game.text === shownText, open)));
  dialog.showModal();
}
