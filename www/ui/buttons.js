// The page's kinds of button.
import { element } from "./dom.js";
import { icon } from "./icons.js";

/** @import { IconName } from "./icons.js" */

/**
 * @param {string} label
 * @param {() => void} action
 * @param {IconName} [iconName]
 */
export function button(label, action, iconName) {
  const node = element("button", { type: "button", class: "button" }, label);
  if (iconName) node.prepend(icon(iconName));
  node.addEventListener("click", () => action());
  return node;
}

/**
 * A button that shows only its icon.
 * @param {string} label
 * @param {() => void} action
 * @param {IconName} iconName
 */
export function iconButton(label, action, iconName) {
  const node = button("", action, iconName);
  node.classList.add("square");
  node.setAttribute("aria-label", label);
  node.title = label;
  return node;
}
