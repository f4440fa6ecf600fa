// A list of any length, of which one page is built.
import { button } from "./buttons.js";
import { element, grouped, setText } from "./dom.js";

const PAGE_LENGTH = 50;

/**
 * @param {string} noun what the items are
 * @param {() => { from: number, to: number }} places the first item's, and that after the last
 * @param {(place: number) => HTMLElement} row
 */
export function pager(noun, places, row) {
  const list = element("ul");
  const status = element("span", { role: "status" });
  let start = 0;
  const earlier = button("Earlier", () => show(start - PAGE_LENGTH));
  const later = button("Later", () => show(start + PAGE_LENGTH));
  const bar = element("div", { class: "pager" }, earlier, status, later);

  /**
   * Builds the page that holds a place, or else the nearest.
   * @param {number} place
   */
  function show(place) {
    const { from, to } = places();
    const offset = Math.max(0, Math.min(place, to - 1) - from);
    start = from + offset - (offset % PAGE_LENGTH);
    const end = Math.min(start + PAGE_LENGTH, to);
    list.replaceChildren(...Array.from({ length: end - start }, (_, index) => row(start + index)));
    bar.hidden = to - from <= PAGE_LENGTH;
    const [first, last, all] = [start + 1, end, to].map((place) => grouped(place - from));
    setText(status, `${first}–${last} of ${all} ${noun}`);
    // A button that was truly disabled would drop the focus.
    earlier.ariaDisabled = String(start === from);
    later.ariaDisabled = String(end === to);
  }
  return { nodes: [bar, list], show };
}
