// Colouring and completion. Both go by a line's words alone; the engine is the judge of faults.
import { Decoration, MatchDecorator, ViewPlugin } from "@codemirror/view";

/** @import { Material } from "#engine" */
/** @import { CompletionSource } from "@codemirror/autocomplete" */

const PLACES = 16;
const OPENINGS = ["rulebook", "scan", "material", "group", "habit"];
const ACTIONS = ["swap", "make", "become", "stay"];

/** @param {string[]} words the language's own, places first */
export function colouring(words) {
  const classes = new Map(words.map((word, at) => [word, at < PLACES ? "place" : "word"]));
  for (const word of [...OPENINGS, "as"]) classes.set(word, "opening");
  for (const word of ACTIONS) classes.set(word, "action");
  const matcher = new MatchDecorator({
    regexp: /\/\/.*|#[\da-f]{6}\b|[\p{L}\d-]+/giu,
    decoration([token]) {
      if (token[0] === "#") {
        return Decoration.mark({ class: "colour", attributes: { style: `--colour: ${token}` } });
      }
      const name = token[0] === "/" ? "comment" : classes.get(token.toLowerCase());
      return name ? Decoration.mark({ class: name }) : null;
    },
  });
  return ViewPlugin.define(
    (view) => ({
      marks: matcher.createDeco(view),
      update(update) {
        this.marks = matcher.updateDeco(update, this.marks);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
}

/**
 * Offers what can come after the words before the cursor.
 * @param {string[]} words
 * @param {() => Material[]} materials for their hints
 * @returns {CompletionSource}
 */
export function completions(words, materials) {
  const places = words.slice(0, PLACES);
  return (context) => {
    const typed = context.matchBefore(/[\p{L}\d-]*/u);
    const line = context.state.doc.lineAt(context.pos);
    if (!typed || (!typed.text && !context.explicit)) return null;
    const before = line.text
      .slice(0, typed.from - line.from)
      .trim()
      .toLowerCase();
    const text = context.state.doc.toString();
    /** @param {string} kinds */
    const named = (kinds) =>
      Array.from(
        text.matchAll(new RegExp(`^[ \\t]*(?:${kinds})[ \\t]+([^\\s=]+)`, "gim")),
        (it) => it[1],
      );
    /** @type {[RegExp, () => string[]][]} */
    const following = [
      [/\/\/|^rulebook|^habit|^group( \S+)?$|^material( \S+)?$/, () => []],
      [/^material/, () => ["glows", "hidden"]],
      [/^scan$/, () => ["alternating", "left-to-right"]],
      [/^as$/, () => named("habit")],
      [/^$/, () => [...places, "as", "always", ...OPENINGS.slice(1)]],
      [/\b(make|become)$/, () => named("material")],
      [/:$/, () => [...ACTIONS, "swap up to"]],
      [/:.*,$/, () => ["become"]],
      [/:/, () => []],
      [/\bis$/, () => [...named("material|group"), "not"]],
      [/^group|\b(not|or)$/, () => named("material|group")],
      [/\band$/, () => places],
    ];
    const labels = following.find(([pattern]) => pattern.test(before))?.[1]() ?? [];
    // Enter after a finished word must end the line, and not make that word a longer one.
    if (labels.includes(typed.text) && !context.explicit) return null;
    const hintOf = (/** @type {string} */ label) =>
      materials().find(({ name }) => name === label)?.hint;
    return { from: typed.from, options: labels.map((label) => ({ label, detail: hintOf(label) })) };
  };
}
