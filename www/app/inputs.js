// The three ways a file arrives: by the picker, by a drop anywhere, and by paste.
import { showTask } from "../player/task.js";
import { button } from "../ui/buttons.js";
import { find, isCovered, isTyping } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { droppedFiles, pickedFiles } from "./classroom/files.js";
import { isAuthored, isLitter, mayBeWorld, namesRulebook, namesTable } from "./classroom/names.js";
import { once } from "./fetching.js";
import { openPasted, PASTED } from "./pasting.js";

/** @import { App } from "./app.js" */
/** @import { Entry } from "./classroom/files.js" */

/** @param {App} app */
export function addInputs(app) {
  const { comparer, notices } = app;
  const roster = once(async () => new (await import("./teaching.js")).Roster(app));

  /**
   * One file is a world. A few may be a world, its rulebook and its output. Any others are a class's.
   * @param {Entry[]} all
   */
  const openFiles = async (all) => {
    if (all.length === 1) return openWorld(all[0].file);
    const tables = all.filter(({ path }) => namesTable(path));
    if (tables.length > 0) return openWithTables(tables, all);
    const results = await (await import("./teaching.js")).resultsAmong(all);
    if (results.length === 0) return openWorlds(all);
    const others = all.filter((entry) => !results.includes(entry));
    const showWorlds = () => receive(others, openWorlds);
    const hasWorlds = others.some(({ path }) => isAuthored(path));
    await app.tester.mark(all, hasWorlds ? showWorlds : undefined);
  };
  /** @type {(tables: Entry[], all: Entry[]) => Promise<unknown>} */
  const openWithTables = async (tables, all) => {
    app.tables.keep(tables);
    const others = all.filter((entry) => !tables.includes(entry) && !isLitter(entry.path));
    // Golly's folder of rules also has the programs that made them.
    if (others.length === 1 || others.some(({ path }) => mayBeWorld(path)))
      return openFiles(others);
    if (tables.length === 1) return openWorld(tables[0].file);
    if (await app.tables.resume()) return;
    notices.showDone(`${tables.length} rule tables are at hand for patterns that name them.`);
  };
  /** @param {Entry[]} all */
  const openWorlds = async (all) => {
    const { asWorldAndOutput, openAndCompare, rulebookAmong } = await import("./teaching.js");
    const { entries, rulebook } = await rulebookAmong(all);
    if (entries.length === 1) return openWorld(entries[0].file, rulebook);
    const pair = await showTask(notices, "Reading the files", (task) =>
      asWorldAndOutput(entries, task),
    );
    if (!pair) return;
    const [world, output] = pair;
    return world && output
      ? openAndCompare(app, world, output, rulebook)
      : (await roster()).show(entries, rulebook);
  };
  /** @type {(file: File, rulebook?: string) => Promise<void>} */
  const openWorld = async (file, rulebook) => {
    const { player } = app.playback;
    const inForce =
      player.rulebookTitle && !rulebook && !namesRulebook(file.name) && player.rulebook;
    const offers = inForce
      ? [button(`Try it under ${player.rulebookTitle}`, () => openWorld(file, inForce))]
      : [];
    // Focus moves so that Space plays, rather than opens the picker once more.
    if (await app.open(file.name, () => file, { rulebook, offers })) app.view.canvas.focus();
  };
  /** @param {Entry[] | Promise<Entry[]>} entries */
  const receive = (entries, open = openFiles) =>
    app.busy.during(() =>
      notices.attempt("Could not open the files", async () => open(await entries)),
    );

  /** @param {DataTransfer | null} transfer */
  const openTransfer = (transfer) => {
    const text = transfer?.getData("text/plain");
    const [file, another] = transfer?.files ?? [];
    const isOneFile = file && !another && !transfer?.items[0]?.webkitGetAsEntry()?.isDirectory;
    if (comparer.shown && isOneFile && !namesRulebook(file.name) && !namesTable(file.name))
      comparer.read(file.name, file);
    else if (transfer && file) receive(droppedFiles(transfer));
    else if (text?.trim() && comparer.shown) comparer.read(PASTED, text);
    else if (text?.trim()) openPasted(app, text);
  };

  addPicker(app, receive);
  addDrop(openTransfer);
  app.shelfTop.push(async () => (await roster()).offers());
  // On the window, so that a tool which takes the paste for itself has had its turn.
  addEventListener("paste", (event) => {
    if (event.defaultPrevented || isTyping(event) || isCovered()) return;
    openTransfer(event.clipboardData);
  });
}

/**
 * @param {App} app
 * @param {(entries: Entry[]) => void} receive
 */
function addPicker({ keys }, receive) {
  const picker = /** @type {HTMLInputElement} */ (find("#picker"));
  const openPicked = () => {
    if (picker.files?.length) receive(pickedFiles(picker));
  };
  find("#open").prepend(icon("open"));
  picker.addEventListener("change", openPicked);
  keys.add("Files", "Open a file", { o: () => picker.click() });
  // A file may have been picked while the engine loaded.
  queueMicrotask(openPicked);
}

/** @param {(transfer: DataTransfer | null) => void} openTransfer */
function addDrop(openTransfer) {
  /** @param {boolean} over */
  const highlight = (over) => document.body.classList.toggle("dropping", over);
  let fromHere = false;
  for (const type of ["dragstart", "dragend"]) {
    document.addEventListener(type, () => {
      fromHere = type === "dragstart";
    });
  }
  /**
   * Text that is dropped in a field is the field's. Left to the browser, a file would take the
   * page's place.
   * @param {DragEvent} event
   */
  const accepts = (event) => {
    if (isTyping(event) && !event.dataTransfer?.types.includes("Files")) return false;
    event.preventDefault();
    const welcome = !fromHere && !document.querySelector("dialog[open]");
    if (!welcome && event.dataTransfer) event.dataTransfer.dropEffect = "none";
    return welcome;
  };
  document.addEventListener("dragover", (event) => highlight(accepts(event)));
  document.addEventListener("dragleave", (event) => event.relatedTarget ?? highlight(false));
  document.addEventListener("drop", (event) => {
    highlight(false);
    if (accepts(event)) openTransfer(event.dataTransfer);
  });
}
