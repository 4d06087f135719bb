// The game file. Whoever changes it, every change is saved and put in the address.
import { createModel } from "../editor/monaco.js";
import { showInAddress } from "./address.js";
import { History } from "./history.js";
import { resume, save } from "./saved.js";

export const model = createModel("/game.ts", "");
export const history = new History(model);

model.onDidChangeContent(({ isFlush: isOpened }) => {
  const text = model.getValue();
  // An empty file is no work, and a reload then brings back the game that it held.
  if (text.trim() !== "") void showInAddress(text, isOpened ? resume(text) : save(text));
});
