// The compiler's thread. Each question brings its own files, so a new worker can take over at any time.
import { blameLesson, examineLesson, partsOwning, readParts } from "../learn/examiner.js";
import { analyseGame, listGames, readGame, takeBackMove } from "./game.js";
import { complete, errors, hover } from "./language.js";
import { replaceGame } from "./replace.js";
import { boardAfter, reviewFurther } from "./review.js";

const answers = {
  ...{ readGame, analyseGame, listGames, takeBackMove, replaceGame },
  ...{ boardAfter, reviewFurther },
  ...{ complete, errors, hover },
  ...{ examineLesson, blameLesson, partsOwning, readParts },
};

export type Answers = typeof answers;
export type Reply = { loaded: true } | { answer: unknown } | { failure: string };

const reply = (message: Reply): void => self.postMessage(message);

self.onmessage = ({ data }: MessageEvent<{ kind: keyof Answers; input: never }>) => {
  try {
    reply({ answer: answers[data.kind](data.input) });
  } catch (error) {
    reply({ failure: error instanceof Error ? error.message : String(error) });
  }
};
reply({ loaded: true });
