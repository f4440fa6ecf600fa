// What can be done with a selection: its buttons, its keys and the system clipboard.
import { showTask } from "../../player/task.js";
import { iconButton } from "../../ui/buttons.js";
import { element, find, isCovered, isTyping } from "../../ui/dom.js";
import { openPasted, readPiece } from "../pasting.js";

/** @import { Clip, Player } from "#engine" */
/** @import { Easel } from "./easel.js" */
/** @import { Selection } from "./selection.js" */

/**
 * @param {Easel} easel
 * @param {Selection} selection
 */
export function addSelectionBar(easel, selection) {
  const { keys } = easel.app;
  const { copy, cut, paste } = connectClipboard(easel, selection);
  const rotate = () => selection.turn("rotated");
  const mirror = () => selection.turn("mirrored");
  const upend = () => selection.turn("upended");
  const remove = () => selection.delete();
  const place = () => selection.canPlace && !easel.drag && selection.place();
  const selectAll = () => {
    const [x, y, right, bottom] = easel.player.extentCorners;
    selection.select([
      { x, y },
      { x: right, y: bottom },
    ]);
  };
  keys.add("Selection", "Select all", { "Ctrl+a": selectAll });
  keys.describe("Selection", "Copy, cut, paste", ["Ctrl+c", "Ctrl+x", "Ctrl+v"]);
  keys.add("Selection", "Rotate", { q: rotate });
  keys.add("Selection", "Flip across or down", { x: mirror, y: upend });
  keys.add("Selection", "Delete", { Delete: remove, Backspace: remove });
  keys.add("Selection", "Place", { Enter: place });

  const pasting = iconButton("Paste", paste, "paste");
  const placing = iconButton("Place", place, "place");
  const buttons = [
    iconButton("Copy", copy, "copy"),
    iconButton("Cut", cut, "cut"),
    pasting,
    iconButton("Rotate", rotate, "rotate"),
    iconButton("Flip horizontally", mirror, "mirror"),
    iconButton("Flip vertically", upend, "upend"),
    iconButton("Delete", remove, "discard"),
    placing,
  ];
  const reminder = element("small", {}, "Not placed yet. Click the world, or press Enter.");
  const bar = element("div", { class: "selection-bar", role: "group", "aria-label": "Selection" });
  find("#stage").append(bar);
  const update = () => {
    const { area, floating } = selection;
    for (const button of buttons) button.disabled = button !== pasting && !area && !floating;
    placing.disabled = !selection.canPlace;
    reminder.hidden = !floating;
    const shown = easel.tool === "select" || floating !== undefined;
    if (shown !== bar.hasChildNodes())
      bar.replaceChildren(...(shown ? [reminder, ...buttons] : []));
  };
  easel.addEventListener("change", update);
}

/**
 * @param {Easel} easel
 * @param {Selection} selection
 */
function connectClipboard(easel, selection) {
  const { notices, busy } = easel.app;
  /** What was last copied here. It stands in for a clipboard that the page may not read. */
  let copied = "";
  /** @type {{ clip: Clip, kind: string, names: string[], rule?: string } | undefined} its cells, which need no reading */
  let kept;

  /** @type {(cuts: boolean, write: (text: string) => unknown) => void} */
  const take = (cuts, write) => {
    notices.attempt("Could not copy", () => {
      const clip = selection.clip();
      if (!clip) return undefined;
      copied = easel.player.writeClip(clip);
      kept?.clip.free();
      const { kind, rule, ruleTable } = easel.player;
      kept = { clip, kind, names: easel.states.map(({ name }) => name), rule: ruleTable ?? rule };
      if (cuts) selection.cut();
      easel.say(cuts ? "Cut" : "Copied");
      return write(copied);
    });
  };

  /** @param {Clip} clip */
  const float = (clip) => {
    notices.clearError();
    selection.float(clip);
  };

  /**
   * Floats text that is meant as a piece of this world.
   * @param {string} text
   * @param {() => unknown} otherwise
   */
  const put = (text, otherwise) => {
    const { player } = easel;
    const isCopy = text.replaceAll("\r", "") === copied;
    if (isCopy && kept?.kind === player.kind) {
      const { clip, names, rule } = kept;
      const isForeign = rule && rule !== (player.ruleTable ?? player.rule);
      const adopted = () =>
        (isForeign && player.adoptFromRule(clip, rule)) || player.adopt(clip, names);
      return notices.attempt("Could not paste", () => float(adopted()));
    }
    const isPiece = easel.tool === "select" || isCopy;
    const readAndPut = async () => {
      const wait = easel.app.takeOverOpening();
      const read = await showTask(
        notices,
        "Pasting",
        (task) => readPiece(player, text, task),
        wait,
      );
      const isWanted = !wait.signal.aborted && player === easel.player;
      if (isWanted && read && (isPiece || (!read.standsAlone && takesPieces(player)))) {
        return float(read.clip);
      }
      read?.clip.free();
      if (isWanted) await otherwise();
    };
    busy.during(() => notices.attempt("Could not paste", readAndPut));
  };

  // A press on the canvas leaves text selected, which would then be copied or cut in place of cells.
  for (const type of ["pointerdown", "focus"]) {
    easel.app.view.canvas.addEventListener(type, () => getSelection()?.removeAllRanges());
  }
  for (const type of /** @type {const} */ (["copy", "cut"])) {
    document.addEventListener(type, (event) => {
      if (isTyping(event) || isCovered() || String(getSelection())) return;
      take(type === "cut", (text) => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
      });
    });
  }
  document.addEventListener("paste", (event) => {
    if (isTyping(event) || isCovered() || easel.app.comparer.shown) return;
    if (event.clipboardData?.files.length) return;
    const text = event.clipboardData?.getData("text/plain");
    if (!text?.trim()) return;
    event.preventDefault();
    put(text, () => openPasted(easel.app, text));
  });

  /** @param {string} text */
  const write = (text) => navigator.clipboard?.writeText(text);
  return {
    copy: () => take(false, write),
    cut: () => take(true, write),
    async paste() {
      const text = (await navigator.clipboard?.readText().catch(() => copied)) ?? copied;
      put(text, () => {
        throw new Error("The clipboard holds no piece of this kind of world.");
      });
    },
  };
}

/**
 * Whoever has only been watching a Life pattern pastes the next one to watch, and not a part of it.
 * @param {Player} player
 */
function takesPieces(player) {
  return !isPattern(player) || player.hasEdits || player.counts.every(({ count }) => count === 0n);
}

/**
 * Whether the world is of the sort that people post as patterns.
 * @param {Player} player
 */
function isPattern({ formats }) {
  return formats.some(({ name }) => name === "rle");
}
