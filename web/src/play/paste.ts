// Takes a board, a replay or a position from another program, with the same code as `typesweeper import`.
import { importFile, NeedsMineTotal } from "../../../src/formats/index.js";
import { byId } from "../dom.js";

const dialog = byId<HTMLDialogElement>("paste");
const pasted = byId<HTMLTextAreaElement>("paste-text");
const mines = byId<HTMLInputElement>("paste-mines");
const chooser = byId<HTMLInputElement>("paste-file");

type Open = (text: string, notice: string | undefined) => void;

/** Whether the mine total belongs to a board that was refused. It does not pass to the next. */
let isTotalSpent = false;

function forgetSpentTotal(): void {
  if (isTotalSpent) mines.value = "";
  isTotalSpent = false;
}

function showFault(message = ""): void {
  byId("paste-fault").textContent = message;
  byId("paste-fault").hidden = message === "";
}

/** The chosen file, or else what was pasted. */
async function importGiven(open: Open): Promise<void> {
  const file = chooser.files?.[0];
  try {
    const source = file ? new Uint8Array(await file.arrayBuffer()) : pasted.value;
    const { text, games } = await importFile(source, mines.value === "" ? {} : { mines: mines.valueAsNumber });
    dialog.close();
    const others = games.length > 1 ? ` The file holds ${games.length} boards, and the first is played.` : "";
    open(text, games[0] && `Opened: ${games[0].summary}.${others}`);
  } catch (error) {
    isTotalSpent = mines.value !== "";
    if (error instanceof NeedsMineTotal) {
      showFault("This is a position. Give its mine total, flagged mines included, and open it again.");
      mines.focus();
    } else showFault(`${file?.name ?? "The text"}: ${(error as Error).message}`);
  }
}

/** Calls `open` with the text of a game file, and what to say of it. */
export function listenToPaste(open: Open): void {
  byId("paste-open").addEventListener("click", () => {
    showFault();
    isTotalSpent = false;
    byId<HTMLFormElement>("paste-form").reset();
    dialog.showModal();
  });
  byId("paste-form").addEventListener("submit", (event) => {
    event.preventDefault();
    void importGiven(open);
  });
  pasted.addEventListener("input", () => {
    chooser.value = "";
    forgetSpentTotal();
  });
  mines.addEventListener("input", () => {
    isTotalSpent = false;
  });
  byId("paste-choose").addEventListener("click", () => {
    chooser.value = "";
    forgetSpentTotal();
    chooser.click();
  });
  chooser.addEventListener("change", () => void importGiven(open));
}
