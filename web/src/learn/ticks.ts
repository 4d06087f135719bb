// Which lessons are done, and which were edited since their last verdict. Both outlast a reload.
import { recall, remember } from "../storage.js";

const listAt = (key: string): string[] => recall(key)?.split(" ").filter(Boolean) ?? [];

function setListed(key: string, id: string, isListed: boolean): void {
  const ids = listAt(key);
  if (isListed === ids.includes(id)) return;
  remember(key, (isListed ? [...ids, id] : ids.filter((other) => other !== id)).join(" "));
}

export const passedLessons = (): string[] => listAt("passed");

export const editedLessons = (): string[] => listAt("edited");

export const markEdited = (id: string): void => setListed("edited", id, true);

export function markChecked(id: string, isDone: boolean): void {
  setListed("passed", id, isDone);
  setListed("edited", id, false);
}
