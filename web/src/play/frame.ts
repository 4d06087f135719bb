// The window on a board that is too large for its panel.
import { byId } from "../dom.js";

const field = byId("field");

/** Less than this out of sight is only the board's margin. */
const MARGIN_PIXELS = 18;

/** Names the sides on which the board goes on, for the style sheet to mark. */
function markEdges(): void {
  const beyond = {
    left: field.scrollLeft,
    right: field.scrollWidth - field.clientWidth - field.scrollLeft,
    top: field.scrollTop,
    bottom: field.scrollHeight - field.clientHeight - field.scrollTop,
  };
  const sides = Object.entries(beyond).flatMap(([side, pixels]) => (pixels > MARGIN_PIXELS ? side : []));
  byId("frame").dataset.more = sides.join(" ");
}

field.addEventListener("scroll", markEdges, { passive: true });
const resizes = new ResizeObserver(markEdges);
for (const each of [field, byId("board")]) resizes.observe(each);

/** Scrolls a cell to the middle of the window, unless it is well inside already. The page stays where it is. */
export function bringIntoView(cell: HTMLElement | undefined): void {
  if (!cell) return;
  const [inner, outer] = [cell.getBoundingClientRect(), field.getBoundingClientRect()];
  const across = inner.x + inner.width / 2 - (outer.x + outer.width / 2);
  const down = inner.y + inner.height / 2 - (outer.y + outer.height / 2);
  const ifOutside = (distance: number, length: number) =>
    Math.abs(distance) > length / 2 - 2 * inner.width ? distance : 0;
  field.scrollBy(ifOutside(across, outer.width), ifOutside(down, outer.height));
}
