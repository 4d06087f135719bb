import type { Key } from "node:readline";

/** A button pressed on a character of the screen, counted from 0. */
export interface Click {
  readonly button: "left" | "middle" | "right";
  /** Whether Ctrl or Alt was held. */
  readonly isModified: boolean;
  readonly column: number;
  readonly line: number;
}

const BUTTONS = ["left", "middle", "right"] as const;
const [SHIFT, ALT, CTRL] = [4, 8, 16];

/** How a report starts, and the report's three numbers once all of it has come: none for a release. */
const REPORTS = new Map<string, (rest: string) => number[] | undefined>([
  ["\x1b[<", (rest) => (/^[\d;]*$/.test(rest) ? undefined : rest.endsWith("M") ? rest.split(/[;M]/).map(Number) : [])],
  // Older terminals send each number as one character.
  ["\x1b[M", (rest) => (rest.length < 3 ? undefined : [...rest].map((each) => each.charCodeAt(0) - 32))],
]);

/** Node does not know mouse reports, and passes each on as a run of keys. This picks them out again. */
export function separateClicks(onKey: (key: Key) => void, onClick?: (click: Click) => void): (key: Key) => void {
  let report: { readonly read: (rest: string) => number[] | undefined; rest: string } | undefined;
  return (key) => {
    if (!report) {
      const read = REPORTS.get(key.sequence ?? "");
      if (read) report = { read, rest: "" };
      else onKey(key);
      return;
    }
    report.rest += key.sequence ?? "";
    const numbers = report.read(report.rest);
    if (!numbers) return;
    report = undefined;
    const [code = -1, column = 0, line = 0] = numbers;
    // The wheel, a drag and a release have codes of their own, which name no button here.
    const button = BUTTONS[code & ~(SHIFT | ALT | CTRL)];
    if (button) onClick?.({ button, isModified: (code & (ALT | CTRL)) !== 0, column: column - 1, line: line - 1 });
  };
}
