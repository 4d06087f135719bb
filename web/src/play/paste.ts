// Takes a board, a replay or a position from another program, with the same code as `typesweeper import`.
import { importFile, NeedsMineTotal } from "../../../src/formats/index.js";
import { byId } from "../dom.js";
import { notify } from "../notice.js";

const dialog = byId<HTMLDialogElement>("paste");
const pasted = byId<HTMLTextAreaElement>("paste-text");
const mines = byId<HTMLInputElement>("paste-mines");
const chooser = byId<HTMLInputElement>("paste-file");

function showFault(message = ""): void {
  byId("paste-fault").textContent = message;
  byId("paste-fault").hidden = message === "";
}

/** The chosen file, or else what was pasted. */
async function importGiven(open: (text: string) => void): Promise<void> {
  const file = chooser.files?.[0];
  try {
    const source = file ? new Uint8Array(await file.arrayBuffer()) : pasted.value;
    const { text, games } = await importFile(source, mines.value === "" ? {} : { mines: mines.valueAsNumber });
    dialog.close();
    byId<HTMLFormElement>("paste-form").reset();
    open(text);
    const others = games.length > 1 ? ` The file holds ${games.length} boards, and the first is played.` : "";
    notify(games[0] && `Opened: ${games[0].summary}.${others}`);
  } catch (error) {
    if (error instanceof NeedsMineTotal) {
      showFault("This is a position. Give its mine total, flagged mines included, and open it again.");
      mines.focus();
    } else showFault(`${file?.name ?? "The text"}: ${(error as Error).message}`);
  }
}

/** Calls `open` with the text of a game file. */
export function listenToPaste(open: (text: string) => void): void {
  byId("paste-open").addEventListener("click", () => {
    showFault();
    chooser.value = "";
    dialog.showModal();
  });
  byId("paste-form").addEventListener("submit", (event) => {
    event.preventDefault();
    void importGiven(open);
  });
  pasted.addEventListener("input", () => {
    chooser.value = "";
  });
  byId("paste-choose").addEventListener("click", () => {
    chooser.value = "";
    chooser.click();
  });
  chooser.addEventListener("change", () => void importGiven(open));
}
