// Where the focus goes when it should not stay where it is.

const PRESSED = "button, summary, input:is([type=file], [type=checkbox], [type=radio])";

/**
 * A control that is removed, hidden or disabled takes the focus with it, and leaves a keyboard or a
 * screen reader nowhere.
 * @param {HTMLElement} home where the focus then goes
 */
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

/**
 * A control that a pointer has used gives the focus back, or Space and Enter would use it again.
 * That happens before it acts, so a dialog that it opens returns the focus home too.
 * @param {HTMLElement} home
 */
export function returnFocusAfterPointer(home) {
  let pointing = false;
  /** @type {(type: string, listener: (event: Event) => void) => void} */
  const before = (type, listener) => addEventListener(type, listener, { capture: true });
  for (const type of ["pointerdown", "keydown"]) {
    before(type, () => {
      pointing = type === "pointerdown";
    });
  }
  for (const [type, selector] of Object.entries({ click: PRESSED, change: "select" })) {
    before(type, ({ target }) => {
      if (!pointing || !(target instanceof Element) || target.closest("dialog")) return;
      if (target.closest(selector)) home.focus();
    });
  }
}
