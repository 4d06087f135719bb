/** What a recorded mouse did, and over which cell; `cell` is `undefined` off the board. */
export interface MouseEvent {
  readonly code: string;
  readonly cell: string | undefined;
}

/**
 * The moves that a mouse makes in the classic game. Pressing the right button flags, releasing the left one reveals,
 * and releasing either while the other is down chords, as the middle button does.
 *
 * With `marks`, the right button goes round flag, question mark, nothing. A question mark does not guard its cell, so
 * here it is a cell without a flag.
 */
export function movesOf(events: readonly MouseEvent[], marks: boolean): string[] {
  const moves: string[] = [];
  const marked = new Map<string | undefined, "flag" | "question">();
  const mouse = { left: false, right: false, shift: false, hasChorded: false, marks };

  for (const { code, cell } of events) {
    const move = (mark: string) => cell && moves.push(mark + cell);
    switch (code) {
      case "lc":
      case "sc":
        Object.assign(mouse, { left: true, shift: code === "sc", hasChorded: false });
        break;
      case "lr":
        if (mouse.right || mouse.shift) move("+");
        else if (!mouse.hasChorded) move("");
        Object.assign(mouse, { left: false, shift: false, hasChorded: false });
        break;
      case "rc": {
        mouse.right = true;
        if (mouse.left) break;
        const before = marked.get(cell);
        if (before !== "question") move("!");
        if (before === undefined) marked.set(cell, "flag");
        else if (before === "flag" && mouse.marks) marked.set(cell, "question");
        else marked.delete(cell);
        break;
      }
      case "rr":
        if (mouse.left) move("+");
        Object.assign(mouse, { right: false, hasChorded: mouse.left });
        break;
      case "mr":
        move("+");
        mouse.hasChorded = mouse.left;
        break;
      case "mt":
        mouse.marks = !mouse.marks;
        break;
    }
  }
  return moves;
}
