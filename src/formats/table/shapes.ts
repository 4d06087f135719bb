// What the steps of reading a table hand each other.

export interface Line {
  readonly number: number;
  readonly text: string;
  /** Set for a row whose cells were written apart. */
  readonly cells?: readonly string[];
  /** Set for a row that was in quotes, so that every space in it was meant. */
  readonly isQuoted?: boolean;
  /** Set where one board of a list ends and the next begins. */
  readonly isBreak?: boolean;
}

/** A row as texts, of which one may still be a label, and one may hold all its cells. */
export interface Row {
  readonly number: number;
  readonly fields: readonly string[];
}

export interface Split {
  readonly rows: readonly Row[];
  /** What parts the fields. With `"nothing"`, spaces are cells; with `"gaps"`, every second one is. */
  readonly by: "marks" | "spaces" | "gaps" | "nothing";
}
