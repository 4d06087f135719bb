/** Whether each of the two types fits the other. */
export type FitsBothWays<Left, Right> = [Left] extends [Right] ? ([Right] extends [Left] ? true : false) : false;

/** Whether the two types are identical. */
export type Equal<Left, Right> =
  (<Probe>() => Probe extends Left ? 1 : 2) extends <Probe>() => Probe extends Right ? 1 : 2 ? true : false;

export type SloppyToggle<Mark> = Mark extends "#" ? "F" : "#";

/** What a cell of the view may hold, for which `SloppyToggle` is wrong. */
export type ToggleCase = 3;

export type SloppyWords<Text> = Text extends `${infer Word} ${infer Rest}` ? [Word, ...SloppyWords<Rest>] : [Text];

/** A text for which `SloppyWords` is wrong. */
export type WordsCase = "a1  b2";
