// The shelf of recent work, at the top of the Worlds dialog.
import { button, iconButton } from "../../ui/buttons.js";
import { element, grouped } from "../../ui/dom.js";
import { card } from "../cards.js";
import { isClaimed } from "../keep/claims.js";
import { faultOf } from "../keep/entry.js";
import { downloadOffer, downloadStored } from "../keep/stored-file.js";
import { Work } from "../keep/work.js";

/** @import { Task } from "../../player/task.js" */
/** @import { App } from "../app.js" */
/** @import { Entry } from "../keep/entry.js" */

/** A longer list starts out folded, so that the gallery below it stays in sight. */
const SHOWN_AT_FIRST = 8;

const date = new Intl.DateTimeFormat("en", { dateStyle: "medium" });
const timeOfDay = new Intl.DateTimeFormat("en", { timeStyle: "short" });

/**
 * Gives nothing while there is no recent work.
 * @param {App} app
 * @param {() => void} close closes the dialog
 */
export async function recentShelf(app, close) {
  await app.autosave.settle();
  const entries = await app.store.list();
  if (entries.length === 0) return undefined;
  const tiles = await Promise.all(entries.map((entry) => tile(app, entry, close)));
  const shelf = element("div", { class: "shelf" }, ...tiles.slice(0, SHOWN_AT_FIRST));
  const heading = element("h3", {}, "Recent work");
  const section = element("section", { "aria-label": "Recent work" }, heading, shelf);
  if (tiles.length > SHOWN_AT_FIRST) {
    const more = button(`Show all ${tiles.length}`, () => {
      shelf.append(...tiles.slice(SHOWN_AT_FIRST));
      tiles[SHOWN_AT_FIRST].querySelector("button")?.focus();
      more.remove();
    });
    section.append(more);
  }
  return section;
}

/**
 * @param {App} app
 * @param {Entry} entry
 * @param {() => void} close
 */
async function tile(app, entry, close) {
  const here = entry.id === app.autosave.work.id;
  const inUse = here || (await isClaimed(entry.id));
  const fault = faultOf(entry);
  const title = typeof entry.title === "string" ? entry.title : "Unreadable work";
  const place = here ? "Open now" : "Open in another tab";
  const about = fault ?? `Step ${grouped(BigInt(entry.step))} · ${inUse ? place : when(entry)}`;
  const picture = fault ? element("canvas") : element("img", { src: entry.thumbnail, alt: "" });
  const opener = card(picture, title, about, async () => {
    close();
    if (here || (await reopen(app, entry.id, title))) app.view.canvas.focus();
  });
  const node = element("div", { class: "recent" }, opener);
  if (entry.changed && !fault) node.append(element("small", { class: "badge" }, "Edited"));
  node.append(iconButton(`Download ${title}`, () => downloadStored(app, entry.id), "save"));
  if (!inUse) node.append(remover(app, entry.id, title, node));
  return node;
}

/** @param {Entry} entry */
function when({ savedAt }) {
  const today = new Date(savedAt).toDateString() === new Date().toDateString();
  return today ? timeOfDay.format(savedAt) : date.format(savedAt);
}

/**
 * @param {App} app
 * @param {string} id
 * @param {string} title
 */
function reopen(app, id, title) {
  /** @param {Task} task */
  const resume = async (task) => {
    const resumed = await Work.resume(app.store, id, task);
    if (!resumed) throw new Error("It has been removed in another tab.");
    return resumed;
  };
  return app.open(title, resume, { offers: [downloadOffer(app, id)] });
}

/**
 * A button that removes an entry at once, and leaves an Undo in its tile until the dialog closes.
 * @param {App} app
 * @param {string} id
 * @param {string} title
 * @param {HTMLElement} tile
 */
function remover({ store, notices }, id, title, tile) {
  const remove = async () => {
    if (await isClaimed(id)) throw new Error("It is open in another tab.");
    const save = await store.get(id);
    // A stored Blob is a file of the database's, which may go with its record.
    if (save?.recording instanceof Blob) {
      save.recording = await new Response(save.recording.stream()).blob();
    }
    await store.remove(id);
    store.retry();
    const contents = [...tile.children];
    const undo = button("Undo", async () => {
      if (save) await store.put({ ...save, quiet: true });
      tile.replaceChildren(...contents);
      node.focus();
    });
    tile.replaceChildren(element("p", { class: "removed" }, `Removed ${title}`, undo));
    undo.focus();
  };
  const attempt = () => notices.attempt(`Could not remove ${title}`, remove);
  const node = iconButton(`Remove ${title}`, attempt, "close");
  return node;
}
