// The game file. Whoever changes it, every change is saved and put in the address.
import { createModel } from "../editor/monaco.js";
import { notify } from "../notice.js";
import { adoptPlainText } from "../saved/entries.js";
import { Shelf } from "../saved/shelf.js";
import * as storage from "../storage.js";
import { showInAddress } from "./address.js";
import { History } from "./history.js";

export const model = createModel("/game.ts", "");
export const history = new History(model);
export const shelf = new Shelf(storage);

adoptPlainText(storage);

model.onDidChangeContent(({ isFlush: isOpened }) => {
  const text = model.getValue();
  if (!isOpened) {
    shelf.edit(text);
    // It told of the game as it was.
    notify();
  }
  if (text.trim() !== "") void showInAddress(text, shelf.bookmark);
});
