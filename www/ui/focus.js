// A control that is removed, hidden or disabled takes the focus with it, and leaves a keyboard or a
// screen reader nowhere.

/** @param {HTMLElement} home where the focus then goes */
export function keepFocus(home) {
  /** @type {EventTarget | null} */
  let last = null;
  document.addEventListener("focusin", ({ target }) => {
    last = target;
  });
  new MutationObserver(() => {
    if (!(last instanceof HTMLElement)) return;
    const gone = !last.isConnected || last.matches(":disabled, [hidden], [hidden] *");
    const { activeElement, body } = document;
    if (!gone || (activeElement !== last && activeElement !== body)) return;
    last = null;
    (document.querySelector("dialog") ?? home).focus();
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "hidden"],
  });
}
