// Lesson 19. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

/** Whether each of the two types fits the other. */
export type FitsBothWays<Left, Right> = "TODO";

/** Whether the two types are identical. */
export type Equal<Left, Right> = "TODO";

export type SloppyToggle<Mark> = Mark extends "#" ? "F" : "#";

/** What a cell of the view may hold, for which `SloppyToggle` is wrong. */
export type ToggleCase = "TODO";

export type SloppyWords<Text> = Text extends `${infer Word} ${infer Rest}` ? [Word, ...SloppyWords<Rest>] : [Text];

/** A text for which `SloppyWords` is wrong. */
export type WordsCase = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
