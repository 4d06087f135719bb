// Draws what the learner's types compute: the lesson's board, its games, and the aliases named `Try…`.
import { BOARD, type Report } from "../../../src/course/examine.js";
import type { Line, Picture } from "../../../src/course/picture.js";
import { byId, element } from "../dom.js";

/** A file with an error computes nothing, so the last pictures stay, dimmed, and the page does not jump. */
export function showPictures({ checked, pictures, printed }: Report): void {
  byId("pictures").toggleAttribute("data-stale", !checked);
  if (!checked) return;
  const types = printed.map(({ name, text }) =>
    element("p", { class: "type" }, element("code", {}, `${name} = ${text}`)),
  );
  // What the learner asked for comes first, where it needs no scrolling.
  const inOrder = pictures.toSorted((one, other) => Number(one.name === BOARD) - Number(other.name === BOARD));
  byId("pictures").replaceChildren(...types, ...inOrder.map(figureOf));
}

function figureOf({ name, lines }: Picture): HTMLElement {
  const captions = lines
    .filter(({ kind }) => kind === "caption")
    .map(({ label, text }) => element("p", {}, element("b", {}, label), ` ${text}`));
  const title = element("h3", {}, name === BOARD ? "Your types' board" : name);
  const rows = lines.filter(({ kind }) => kind !== "caption").map(rowOf);
  return element(
    "figure",
    { "data-name": name },
    element("table", {}, ...rows),
    element("figcaption", {}, title, ...captions),
  );
}

function rowOf({ label, text, kind }: Line): HTMLElement {
  const marks = text.match(/\S+/g) ?? [];
  if (kind === "letters") return element("tr", {}, element("td"), ...marks.map((mark) => element("th", {}, mark)));
  const number = element("th", { scope: "row" }, label.replace(/^(row)?0*/, ""));
  return element("tr", {}, number, ...marks.map((mark) => element("td", { "data-symbol": mark }, mark)));
}
