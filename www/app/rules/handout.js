// A rulebook in plain sentences. While it is open, it is all that the page prints.
import { button } from "../../ui/buttons.js";
import { showDialog } from "../../ui/dialog.js";
import { element } from "../../ui/dom.js";

/** @param {import("#jobs").Handout} handout */
export function showHandout({ title, sections }) {
  const parts = sections.map(({ heading, paragraphs, items, code }) =>
    element(
      "section",
      {},
      element("h4", {}, heading),
      ...paragraphs.map((paragraph) => element("p", {}, paragraph)),
      items.length > 0 ? element("ol", {}, ...items.map((item) => element("li", {}, item))) : "",
      code && element("pre", {}, code),
    ),
  );
  const printer = button("Print", () => print());
  printer.classList.add("main");
  const head = element("div", {}, element("h3", {}, title), printer);
  showDialog("Hand-out", element("article", { class: "handout", tabindex: "0" }, head, ...parts));
}
