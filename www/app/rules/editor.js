// CodeMirror, set up for rulebooks. It lives in a shadow root, where it adopts its styles; in the
// document it would add a <style>, which the page's content security policy forbids.
import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { element } from "../../ui/dom.js";
import { colouring, completions } from "./language.js";

/** @import { Material, Problem } from "#engine" */
/** @import { StateEffectType } from "@codemirror/state" */
/** @import { DecorationSet } from "@codemirror/view" */

/** Marks a change that is not the user's. */
const replaced = Annotation.define();
/** @type {StateEffectType<DecorationSet>} */
const setHighlight = StateEffect.define();
const highlight = StateField.define({
  create: () => Decoration.none,
  update: (lines, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setHighlight))?.value ??
    (docChanged ? Decoration.none : lines),
  provide: (field) => EditorView.decorations.from(field),
});

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": {
    outline: "2px solid var(--accent)",
    outlineOffset: "-2px",
    borderRadius: "inherit",
  },
  ".cm-scroller": { font: "inherit" },
  ".cm-content": { caretColor: "var(--text)" },
  ".cm-line": { paddingLeft: "calc(6px + 4ch)", textIndent: "-4ch" },
  ".cm-gutters": { background: "none", border: "0", color: "var(--quiet)" },
  ".cm-tooltip": {
    background: "var(--raised)",
    border: "1px solid var(--line)",
    color: "var(--text)",
  },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    background: "var(--text)",
    color: "var(--surface)",
  },
  ".cm-lintRange-error": { background: "none", textDecoration: "underline wavy var(--danger)" },
  ".chosen": { background: "color-mix(in srgb, var(--accent) 13%, transparent)" },
  ".comment": { color: "var(--quiet)" },
  ".opening": { color: "var(--opening)", fontWeight: "600" },
  ".place": { color: "var(--place)" },
  ".action": { color: "var(--action)" },
  ".word": { color: "var(--quiet)" },
  ".colour": { boxShadow: "inset 0 -3px var(--colour)" },
});

/**
 * Left to itself, Chromium keeps the colour of what is typed over, with a style that the policy forbids.
 * @param {InputEvent} event
 * @param {EditorView} view
 */
function typeOverSelection({ inputType, data }, view) {
  if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), {
    userEvent: "input.type",
    scrollIntoView: true,
  });
  return true;
}

export class RulebookEditor {
  element = element("div", { class: "code" });
  #view;
  #history = new Compartment();
  /** @type {Material[]} */
  #materials = [];

  /**
   * @param {string[]} words the language's own
   * @param {{ change(): void, apply(): void, leave(): void }} on
   */
  constructor(words, on) {
    /** @type {(act: () => void) => () => boolean} */
    const command = (act) => () => {
      act();
      return true;
    };
    const keys = [
      { key: "Mod-Enter", run: command(on.apply) },
      { key: "Tab", run: acceptCompletion },
      { key: "Escape", run: command(on.leave) },
    ];
    const root = this.element.attachShadow({ mode: "open" });
    const extensions = [
      lineNumbers(),
      this.#history.of(history()),
      autocompletion({
        override: [completions(words, () => this.#materials)],
        icons: false,
        // Enter after a name that is yet to be defined must not make it one that only contains it.
        filterStrict: true,
      }),
      keymap.of([...keys, ...defaultKeymap, ...historyKeymap]),
      colouring(words),
      highlight,
      THEME,
      EditorView.lineWrapping,
      EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
      EditorView.contentAttributes.of({ "aria-label": "Rulebook", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        const isTyped = docChanged && !transactions.some((it) => it.annotation(replaced));
        // The listener may mark the text, which no update can do from inside another.
        if (isTyped) queueMicrotask(on.change);
      }),
    ];
    this.#view = new EditorView({ state: EditorState.create({ extensions }), root, parent: root });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** Only what differs is replaced, so the cursor and the scroll stay. */
  set text(given) {
    const [old, text] = [this.text, given.replace(/\r\n?/g, "\n")];
    if (old === text) return;
    let [from, kept] = [0, 0];
    const shorter = Math.min(old.length, text.length);
    while (from < shorter && old[from] === text[from]) from++;
    while (kept < shorter - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
    this.#view.dispatch({ changes, annotations: replaced.of(true) });
  }

  /**
   * Shows another text, and forgets the way back to this one.
   * @param {string} text
   */
  startAfresh(text) {
    this.#view.dispatch({ effects: this.#history.reconfigure([]) });
    this.text = text;
    this.#view.dispatch({ effects: this.#history.reconfigure(history()) });
  }

  /**
   * @param {Problem | undefined} problem
   * @param {Material[]} materials to complete
   */
  mark(problem, materials) {
    const { state } = this.#view;
    this.#materials = materials;
    const diagnostics = (problem ? [problem] : []).map(({ message, ...place }) => {
      const from = this.#offsetOf(place);
      const length = /^[^\s,:]*/.exec(state.sliceDoc(from, from + 99))?.[0].length ?? 0;
      return { from, to: from + length, severity: /** @type {const} */ ("error"), message };
    });
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  /** @param {Problem} problem */
  goTo(problem) {
    this.#view.dispatch({ selection: { anchor: this.#offsetOf(problem) }, scrollIntoView: true });
    this.#view.focus();
  }

  /**
   * Tints some lines, and brings them into sight.
   * @param {number} first
   * @param {number} last
   */
  highlight(first, last) {
    const starts = Array.from({ length: last - first + 1 }, (_, at) =>
      this.#offsetOf({ line: first + at }),
    );
    const lines = Decoration.set(
      starts.map((at) => Decoration.line({ class: "chosen" }).range(at)),
    );
    const scroll = EditorView.scrollIntoView(starts[0], { y: "start", yMargin: 40 });
    this.#view.dispatch({
      selection: { anchor: starts[0] },
      effects: [setHighlight.of(lines), scroll],
    });
  }

  /** @param {{ line?: number, column?: number }} place columns count code points */
  #offsetOf({ line = 1, column = 1 }) {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.min(line, doc.lines));
    return from + [...text].slice(0, column - 1).join("").length;
  }
}
