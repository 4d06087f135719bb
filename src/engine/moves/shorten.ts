import type { CellName } from "../board/grid.js";
import type { Containing } from "../core/text.js";
import type { Marks, Verb } from "./notation.js";

/**
 * A page in lower case, with a mark for each verb that one of `Cells` follows: `"E5 Flag;a1 r;b2 "` gives
 * `"e5 !a1 b2 "`. `ReadMove` makes the same moves of both.
 *
 * It lets such a page take the short cut. That saves Expert 46,000 instantiations in capitals, and 36,000 with verbs.
 */
export type ShortPage<Page extends string, Cells extends CellName> =
  Page extends Containing<";"> ? WithMarks<Lowercase<Page>, Cells> : Lowercase<Page>;

/** `page.split(" ").map((text) => isVerbAndCell(text) ? marks[verb] + cell : text).join(" ")` */
type WithMarks<Page extends string, Cells, Done extends string = ""> = Page extends `${infer Text} ${infer Rest}`
  ? WithMarks<Rest, Cells, `${Done}${WithMark<Text, Cells>} `>
  : Done;

type WithMark<Text extends string, Cells> = Text extends `${infer Does extends Verb};${infer Cell}`
  ? Cell extends Cells
    ? `${Marks[Does]}${Cell}`
    : Text
  : Text;
