// "My own types": while it is ticked, parts.ts takes the learner's types from each lesson that passes.
import { PARTS } from "../../../src/course/parts.js";
import { compiler } from "../compiler/client.js";
import { byId, setText } from "../dom.js";
import { recall, remember } from "../storage.js";
import { handedOut, type Lesson } from "./course.js";
import { FOLDER } from "./folder.js";
import { passedLessons } from "./ticks.js";
import { replaceText, workOn } from "./work.js";

/** A key that is pressed meanwhile must not cancel these questions. */
const { signal } = new AbortController();

const hasParts = (id: string): boolean => handedOut[FOLDER + PARTS]?.includes(`./${id}/`) === true;

/** The lessons whose parts are the learner's own. It reads only syntax, so no type can make it slow. */
export const ownLessons = async (lesson: Lesson): Promise<string[]> =>
  (await compiler.ask("readParts", { work: workOn(lesson) }, signal)) ?? [];

/** A learner may also have edited parts.ts by hand. */
const isWanted = (own: readonly string[]): boolean => recall("own-types") === "on" || own.length > 0;

export async function useOwnTypes(lesson: Lesson, isOn: boolean, ids: readonly string[]): Promise<void> {
  remember("own-types", isOn ? "on" : "off");
  const text = await compiler.ask("partsOwning", { work: workOn(lesson), ids }, signal);
  if (text) replaceText(FOLDER + PARTS, text);
}

/** Takes the parts of a lesson that has just passed, if they are wanted. Says whether parts.ts changed. */
export async function adopt(lesson: Lesson, own: readonly string[]): Promise<boolean> {
  if (!isWanted(own) || !hasParts(lesson.id) || own.includes(lesson.id)) return false;
  await useOwnTypes(lesson, true, [...own, lesson.id]);
  return true;
}

export function showOwnTypes(own: readonly string[]): void {
  const offered = new Set([...own, ...passedLessons().filter(hasParts)]).size;
  const count = own.length === offered ? `${offered}` : `${own.length} of ${offered}`;
  const source = offered === 0 ? "once a lesson passes" : `from ${count} lesson${offered === 1 ? "" : "s"}`;
  byId<HTMLInputElement>("own-types").checked = isWanted(own);
  setText(byId("own-lessons"), isWanted(own) ? `(${source})` : "");
}
