// The panel of code: the editor, its underlines, and the game's hover printed under it.
import type { Edit } from "../../../src/compiler/moves.js";
import { compiler } from "../compiler/client.js";
import { isPartial, type Reading } from "../compiler/reading.js";
import { byId, element } from "../dom.js";
import { underline } from "../editor/language.js";
import { colored, createEditor, rangeOf } from "../editor/monaco.js";
import { warn, withdraw } from "../notice.js";
import { model } from "./file.js";

/** Checking the file replays the whole game, so it waits for a pause in the play. */
const PAUSE_MS = 250;

export const editor = createEditor(byId("game-editor"), "The game file, game.ts");
const lastMove = editor.createDecorationsCollection();
const printed = byId("printed-type");
const games = byId<HTMLSelectElement>("games");
let checking = new AbortController();

editor.setModel(model);
editor.onDidContentSizeChange(({ contentHeight }) => {
  byId("game-editor").style.setProperty("--content-height", `${contentHeight}px`);
});
model.onDidChangeContent(({ isFlush }) => {
  if (isFlush) offerGames([], undefined);
  stopChecking();
  lastMove.clear();
  printed.classList.add("outdated");
  // An open hover tells of the text as it was.
  editor.trigger("change", "editor.action.hideHover", undefined);
});

export function markLastMove({ start, text }: Edit): void {
  const range = rangeOf(model, start + text.search(/\S/), start + text.trimEnd().length);
  lastMove.set([{ range, options: { className: "last-move", stickiness: 1 } }]);
  editor.revealRange(range);
}

export const stopChecking = (): void => checking.abort();

/** Underlines the errors, and prints the game's hover for those who have no pointer to hover with. */
export async function check(reading: Reading): Promise<void> {
  stopChecking();
  checking = new AbortController();
  const { signal } = checking;
  if ("fault" in reading) printed.replaceChildren();
  // After a runaway, these questions would only run away again.
  if ("stopped" in reading) return;
  if (isPartial(reading)) return;
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));

  const { path } = model.uri;
  const files = { [path]: model.getValue() };
  try {
    if ("board" in reading) {
      const hover = await compiler.ask("hover", { files, path, offset: reading.source.game.alias.nameStart }, signal);
      const markup = await colored(hover?.code ?? "");
      if (!signal.aborted) print(markup, hover?.code ?? "");
    }
    const errors = await compiler.ask("errors", { files, paths: [path] }, signal);
    if (!errors) return;
    underline(model, errors);
    withdraw("check");
    const names = await compiler.ask("listGames", { text: model.getValue() }, signal);
    if (names) offerGames(names, "board" in reading ? reading.source.game.name : undefined);
  } catch (error) {
    warn("check", `The board is right, but the rest of the file was not checked. ${(error as Error).message}`);
  }
}

/** A file with several games has a list to pick from. */
function offerGames(names: readonly string[], shown: string | undefined): void {
  const offered = Array.from(games.options, ({ value }) => value);
  if (offered.join() !== names.join()) games.replaceChildren(...names.map((name) => element("option", {}, name)));
  games.value = shown ?? "";
  byId("picker").hidden = names.length < 2;
}

function print(markup: string, code: string): void {
  printed.innerHTML = markup;
  printed.classList.remove("outdated");
  // The board's rows decide how wide it is. A long message above them may scroll.
  const rows = code.split("\n").filter((line) => /^\W*(x: \W)?\d/.test(line));
  printed.style.setProperty("--characters", String(Math.max(1, ...rows.map((line) => line.length))));
}
