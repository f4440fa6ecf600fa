// What a feature is given: the player's parts, and the places where it may add controls.
import { Player } from "#engine";
import { mountPlayer } from "../player/mount.js";
import { showTask } from "../player/task.js";
import { uncover } from "../ui/dialog.js";
import { element, find } from "../ui/dom.js";
import { Menu } from "../ui/menu.js";
import { Panel } from "../ui/panel.js";
import { entryOf } from "./classroom/files.js";
import { Comparer } from "./compare/comparer.js";
import { Editor } from "./editor.js";
import { Autosave } from "./keep/autosave.js";
import { openFile, ResultsFile, RulebookFile, TableFile } from "./reading.js";
import { Tables } from "./tables.js";

/** @import { Task } from "../player/task.js" */
/** @import { Notices, Problem } from "../ui/notices.js" */
/** @import { Entry } from "./classroom/files.js" */
/** @import { Store } from "./keep/store.js" */
/** @import { Resumed, Work } from "./keep/work.js" */
/** @typedef {ReturnType<typeof createApp>} App */
/** @typedef {Blob | string | Player | Resumed} Source a file or its text, a ready player, or recent work */

/**
 * @typedef {object} Tester
 * @property {() => HTMLElement} offer makes a button that opens the dialog for testing a simulator
 * @property {(entries: Entry[] | Promise<Entry[]>, showWorlds?: () => void) => Promise<unknown>} mark
 *   shows the marks in what kits wrote
 */

/**
 * Without any of these, a world is a new entry of recent work that has only been watched.
 * @typedef {object} OpenOptions
 * @property {boolean} [pasted] from no file, so that this may be the only copy
 * @property {boolean} [shipped] from the gallery or a class's folder, and so no work until it is changed
 * @property {HTMLElement[]} [offers] what can be done if it does not open
 * @property {string} [rulebook] the text of one that came with the file
 * @property {boolean} [isOnlyForPattern] asked for as the rule table of a pattern that is waiting
 */

/**
 * @param {{ player: Player, work: Work }} first the first world
 * @param {{ notices: Notices, store: Store }} services
 */
export function createApp({ player, work }, { notices, store }) {
  const parts = mountPlayer(player, notices, { grows: true });
  const { playback, busy } = parts;
  const panel = new Panel();
  find("#stage").after(panel.element);
  const autosave = new Autosave(playback, store, work);
  let opening = new AbortController();
  /** @type {Tester} */
  const tester = { offer: () => element("button"), async mark() {} };

  return {
    ...parts,
    panel,
    store,
    autosave,
    editor: new Editor(parts),
    comparer: new Comparer({ ...parts, panel, tester }),
    tester,
    tables: new Tables(playback),
    /** The header's row of buttons. */
    actions: find("#actions"),
    /** The menus beside `Save world` and `Export replay`. */
    menus: { save: new Menu("Other formats"), share: new Menu("Other exports") },
    /** @type {(() => Promise<HTMLElement>)[]} what the Worlds dialog shows above its shelves */
    shelfTop: [],
    /** The rail beside the world, hidden while it is empty. */
    tools: find("#tools"),
    /**
     * Told what is chosen to draw with, asked to show a line of the rulebook, or given a new one.
     * @type {{ choose(name: string): void, show(line: number): void, take(name: string, text: string): Promise<unknown> }}
     */
    rules: { choose() {}, show() {}, async take() {} },

    /** Calls off whatever is being opened, in favour of what the caller is about to open or paste. */
    takeOverOpening() {
      opening.abort();
      opening = new AbortController();
      return opening;
    },

    /**
     * Opens a world, paused. If that fails it says why, and the current world stays. Of two that
     * overlap, the later wins.
     * @param {string} name
     * @param {(task: Task) => Source | Promise<Source>} read
     * @param {OpenOptions} [options]
     * @returns {Promise<boolean>} whether it is now on the stage
     */
    async open(name, read, options = {}) {
      const wait = this.takeOverOpening();
      let opened = false;
      /** @param {Task} task */
      const load = async (task) => {
        // The newcomer may be more than the engine survives.
        await autosave.settle();
        wait.signal.throwIfAborted();
        const source = await read(task);
        const isFile = source instanceof Blob || typeof source === "string";
        const tables = options.shipped ? undefined : this.tables.atHand;
        const rules = { rulebook: options.rulebook, tables };
        const made = isFile ? await openFile(source, name, task, rules) : source;
        const next = made instanceof Player ? { player: made, work: undefined } : made;
        // Drawing has gone on meanwhile.
        await autosave.settle();
        if (wait.signal.aborted) {
          next.work?.leave();
          return next.player.free();
        }
        uncover();
        notices.clearDone();
        autosave.changeOver(options, next.work);
        playback.load(next.player);
        document.title = `${playback.player.title} · Sandbox`;
        opened = true;
      };
      const failure = `Could not open ${name}`;
      /** @param {Error & Problem} error */
      const takeAsItIs = (error) => {
        if (error instanceof ResultsFile) return tester.mark([entryOf(error.text, name)]);
        if (error instanceof RulebookFile) return this.rules.take(name, error.text);
        if (error instanceof TableFile) {
          return this.tables.take(this, error.table, options.isOnlyForPattern);
        }
        if (!error.wantedTable) throw error;
        const reopen = () => this.open(name, read, options);
        notices.showError(failure, error, this.tables.askFor(this, error.wantedTable, reopen));
      };
      await notices.attempt(
        failure,
        () => busy.during(() => showTask(notices, `Opening ${name}`, load, wait).catch(takeAsItIs)),
        ...(options.offers ?? []),
      );
      return opened;
    },

    /** Plays unasked, except for those who want no motion. */
    autoplay() {
      if (!matchMedia("(prefers-reduced-motion: reduce)").matches) playback.play();
    },
  };
}
