// What a size line or a title says about a grid.

export interface Claims {
  /** The two sides. Programs differ in which comes first, and the grid itself tells. */
  readonly sides?: readonly [number, number];
  readonly mines?: number;
  /** The mines less the flags. */
  readonly minesLeft?: number;
}

/** The kata's `ROWS COLUMNS`, perhaps with a mine count; or `30x16`, `30x16x99`, `30x16/99`. */
const SIZE_LINES = [
  /^"?(\d+)[\s,;"]+(\d+)(?:[\s,;"]+(\d+))?[\s,;"]*$/,
  /^(?:# ?|")?(\d+) ?[x×] ?(\d+)(?: ?[x×/,] ?(\d+)| (\d+))?[\s,;"]*$/i,
];

export function readSizeLine(text: string): Claims | undefined {
  const [, one, other, mines, spaced] = SIZE_LINES.map((form) => form.exec(text.trim())).find(Boolean) ?? [];
  if (!one) return undefined;
  const total = mines ?? spaced;
  return { sides: [Number(one), Number(other)], ...(total && { mines: Number(total) }) };
}

/** `Expert 30x16, 99 mines`, `Mines: 10`, `"width": 9`, `3 mines left`. */
export function readTitles(titles: readonly string[]): Claims {
  const text = titles.join("\n");
  const field = (name: string): string | undefined =>
    new RegExp(`\\b(?:${name})["'*]* ?[:=][* ]*(\\d+)`, "i").exec(text)?.[1];
  const [, one = field("width|cols|columns"), other = field("height|rows"), third] =
    /\b(\d{1,3}) ?[x×] ?(\d{1,3})(?:[x×/](\d+))?\b/i.exec(text) ?? [];
  const [, count, left] = /(?<![\w#])(-?\d+)\** (?:mine|bomb)s?\b( left| remain)?(?![:=])/i.exec(text) ?? [];
  const mines = field("(?:num_?|total[_ ]?)?(?:mine|bomb)(?:s|[_ ]?count)") ?? third ?? (left ? undefined : count);
  return {
    ...(one && other && { sides: [Number(one), Number(other)] }),
    ...(mines && { mines: Number(mines) }),
    ...(left && { minesLeft: Number(count) }),
  };
}
