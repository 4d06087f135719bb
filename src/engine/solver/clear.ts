/** Opens cells for as long as one is provably safe. */
import type { AnyField } from "../board/field.js";
import type { Previous } from "../core/steps.generated.js";
import type { TallyOf } from "../core/tally.js";
import type { Edge } from "./advise.js";
import type { Notes } from "./clues.js";
import type { Finding, IsStuck, Learn, Look } from "./deduce.js";
import type { Search, Searched } from "./search.js";

/** `[open cells, whether it gave up]`. It needs no flood: a 0 is a clue like any other. */
export type Clear<Field extends AnyField, Open extends string, Total extends number> =
  Edge<Field["grid"], Open> extends infer Clues extends string
    ? Alternate<Field, Notes<Open, never, Clues, never>, Total, TallyOf<3000>>
    : never;

/** Deduces until it is stuck, then searches. Besides its ways, a search takes a star of fuel for each row and column. */
type Alternate<Field extends AnyField, Known extends Notes, Total extends number, Fuel extends string> =
  IsStuck<Known> extends false
    ? Alternate<Field, Deduce<Field, Known, "100">, Total, Fuel>
    : Field["grid"]["cells"] extends Known["open"] | Known["mines"]
      ? [Known["open"], false]
      : Fuel extends `${Fee<Field>}${infer Rest}`
        ? Search<Field, Known, Total, Rest> extends infer Result extends Searched
          ? [Result["safe"]] extends [never]
            ? [Known["open"], Result["by"] extends "gave up" ? true : false]
            : Alternate<Field, Learn<Field["grid"], Known, Result["safe"], never>, Total, Result["fuel"]>
          : never
        : [Known["open"], true];

type Fee<Field extends AnyField> = `${TallyOf<Field["grid"]["width"]>}${TallyOf<Field["grid"]["height"]>}`;

/** Up to `Left` rounds: a burst, as in `Flood`. */
type Deduce<Field extends AnyField, Known extends Notes, Left extends string> = Left extends "0"
  ? Known
  : IsStuck<Known> extends true
    ? Known
    : Look<Field, Known> extends infer Found extends Finding
      ? Deduce<Field, Learn<Field["grid"], Known, Found["safe"], Found["mines"]>, Previous[Left]>
      : never;
