// The list of recent games.
import { byId, element } from "../dom.js";
import { byGame, type Entry } from "../saved/entries.js";
import { shelf } from "./file.js";
import { counted } from "./summary.js";

const dialog = byId<HTMLDialogElement>("recent");
const WHEN = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

type Open = (entry: Entry) => void;

function opener(entry: Entry, open: Open): HTMLButtonElement {
  const { title, progress } = entry.summary ?? { title: "A game file", progress: `${entry.text.length} characters` };
  const facts = [WHEN.format(entry.time), entry.borrowed && "from a link", progress].filter(Boolean).join(" · ");
  const attributes = { type: "button", class: "quiet opener", "aria-current": String(entry.id === shelf.entry?.id) };
  const button = element("button", attributes, title, element("small", {}, facts));
  button.addEventListener("click", () => {
    dialog.close();
    open(entry);
  });
  return button;
}

/** A game's line: its latest version, and folded under that the others. */
function line(versions: readonly Entry[], open: Open): HTMLElement {
  const openers = versions.map((entry) => opener(entry, open));
  const [latest, others] = [openers.slice(0, 1), openers.slice(1)];
  const fold = element("details", {}, element("summary", {}, counted(others.length, "other version")), ...others);

  // A removed game keeps its line while the list is open, so that a slip can be mended.
  const remover = element("button", { type: "button", class: "quiet remover" }, "Remove");
  let restore: (() => void) | undefined;
  remover.addEventListener("click", () => {
    restore?.();
    restore = restore ? undefined : shelf.remove(versions);
    remover.textContent = restore ? "Restore" : "Remove";
    for (const each of openers) each.disabled = restore !== undefined;
  });
  return element("li", {}, ...latest, remover, ...(others.length > 0 ? [fold] : []));
}

export function showRecent(open: Open): void {
  byId("recent-games").replaceChildren(...byGame(shelf.list()).map((versions) => line(versions, open)));
  dialog.showModal();
}
