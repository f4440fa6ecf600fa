// Recent work, in IndexedDB. A save stays in memory until the database has taken it, so where
// storage is full or denied the list goes on working for as long as the tab lives.
import { openDB } from "idb";
import { isClaimed } from "./claims.js";
import { faultOf } from "./entry.js";
import { dropRescue, leaveRescue, rescues } from "./notes.js";

/** @import { IDBPDatabase } from "idb" */
/** @import { Entry, Save } from "./entry.js" */

/** How many worlds are kept that were only watched. Changed ones do not count, and all stay. */
const MOST_UNCHANGED = 30;

/** Dispatches `change` after each write, whether or not it has worked. */
export class Store extends EventTarget {
  /**
   * Why the database has refused a save, for as long as any is still waiting.
   * @type {unknown}
   */
  failure;
  /** @type {IDBPDatabase | undefined} */
  #database;
  /** @type {Map<string, Save>} */
  #unsaved = new Map();
  /** @type {WeakSet<Save>} */
  #rescued = new WeakSet();
  #askedToPersist = false;

  get holdsUnsavedChanges() {
    return [...this.#unsaved.values()].some(holdsChanges);
  }

  /** Connects, and finishes the saves that closing pages have left. */
  async open() {
    await this.#connect().catch(() => undefined);
    for (const save of rescues().sort((a, b) => a.entry.savedAt - b.entry.savedAt)) {
      const { id, savedAt } = save.entry;
      if (faultOf(save.entry) || (await isClaimed(id))) continue;
      const stored = await this.#read("entries", id);
      if (stored ? stored.savedAt > savedAt : !save.recording) dropRescue(id);
      else if (!(await this.put(save))) this.#rescued.add(this.#unsaved.get(id) ?? save);
    }
  }

  /** @returns {Promise<Entry[]>} the latest first */
  async list() {
    const stored = (await this.#database?.getAll("entries").catch(() => undefined)) ?? [];
    const unsaved = [...this.#unsaved.values()].map(({ entry }) => entry);
    return [...unsaved, ...stored.filter(({ id }) => !this.#unsaved.has(id))].sort(
      (a, b) => b.savedAt - a.savedAt || 0,
    );
  }

  /**
   * @param {string} id
   * @returns {Promise<Save | undefined>}
   */
  async get(id) {
    const unsaved = this.#unsaved.get(id);
    const entry = unsaved?.entry ?? (await this.#read("entries", id));
    const recording = unsaved?.recording ?? (await this.#read("recordings", id));
    return entry && { entry, recording };
  }

  /** @returns {Promise<string>} the entry that a new tab opens, or "" */
  async latest() {
    const unsaved = [...this.#unsaved.values()].findLast(({ quiet }) => !quiet);
    return unsaved?.entry.id ?? (await this.#read("state", "latest")) ?? "";
  }

  /** @param {string} id */
  setLatest(id) {
    // Nothing is lost if this fails: the next visit opens on other work.
    return this.#transact(({ state }) => [state.put(id, "latest")]).catch(() => undefined);
  }

  /**
   * Writes an entry and, unless the save is quiet, makes it the latest. Says whether the database
   * took it.
   * @param {Save} written
   */
  async put({ entry, recording, quiet }) {
    const { id } = entry;
    const waiting = this.#unsaved.get(id);
    const save = {
      entry,
      recording: recording ?? waiting?.recording,
      quiet: quiet && (waiting?.quiet ?? !waiting),
    };
    this.#unsaved.set(id, save);
    if (entry.changed) this.#askToPersist();
    try {
      await this.#transact(({ entries, recordings, state }) => [
        save.recording && recordings.put(save.recording, id),
        entries.put(entry),
        save.quiet || state.put(id, "latest"),
      ]);
    } catch (error) {
      this.failure = error;
      this.dispatchEvent(new Event("change"));
      return false;
    }
    if (this.#unsaved.get(id) === save) this.#settle(id);
    return true;
  }

  /** @param {string} id */
  async remove(id) {
    this.#settle(id);
    if (!this.#database) return;
    await this.#transact(({ entries, recordings }) => [entries.delete(id), recordings.delete(id)]);
  }

  /** Tries once more the saves that have failed, as there may be room now. */
  retry() {
    for (const save of [...this.#unsaved.values()]) this.put(save);
  }

  /** Removes the oldest of the worlds that were only watched. */
  async evict() {
    const unchanged = (await this.list()).filter((entry) => !faultOf(entry) && !entry.changed);
    for (const { id } of unchanged.slice(MOST_UNCHANGED)) {
      if (!(await isClaimed(id))) await this.remove(id);
    }
  }

  /** For a page that may be about to close. Says whether every change is now safe. */
  rescue() {
    const saves = [...this.#unsaved.values()];
    for (const save of saves) {
      if (!this.#rescued.has(save) && leaveRescue(save)) this.#rescued.add(save);
    }
    return saves.every((save) => this.#rescued.has(save) || !holdsChanges(save));
  }

  /** @param {string} id */
  #settle(id) {
    this.#unsaved.delete(id);
    dropRescue(id);
    if (this.#unsaved.size === 0) this.failure = undefined;
    this.dispatchEvent(new Event("change"));
  }

  /** A browser may otherwise clear the store of a site that goes unvisited, Safari after a week. */
  #askToPersist() {
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => undefined);
    this.#askedToPersist = true;
  }

  async #connect() {
    const disconnect = () => {
      this.#database?.close();
      this.#database = undefined;
    };
    this.#database = await openDB("sandbox", 1, {
      upgrade(database) {
        database.createObjectStore("entries", { keyPath: "id" });
        database.createObjectStore("recordings");
        database.createObjectStore("state");
      },
      blocking: disconnect,
      terminated: disconnect,
    });
    return this.#database;
  }

  /**
   * @param {string} store
   * @param {string} key
   */
  #read(store, key) {
    return this.#database?.get(store, key).catch(() => undefined);
  }

  /**
   * Makes all of a change or none of it. While connected, it is sent off before this returns.
   * @param {(stores: Stores) => unknown[]} change gives its requests
   */
  async #transact(change) {
    const database = this.#database ?? (await this.#connect());
    const names = ["entries", "recordings", "state"];
    const transaction = database.transaction(names, "readwrite");
    const [entries, recordings, state] = names.map((name) => transaction.objectStore(name));
    const send = async () => {
      const requests = change({ entries, recordings, state });
      transaction.commit();
      await Promise.all(requests);
    };
    await Promise.all([send(), transaction.done]);
  }
}

/** @param {Save} save */
function holdsChanges({ entry, recording }) {
  return entry.changed && Boolean(recording ?? entry.typing);
}

/**
 * @typedef {import("idb").IDBPObjectStore<unknown, string[], string, "readwrite">} ObjectStore
 * @typedef {Record<"entries" | "recordings" | "state", ObjectStore>} Stores
 */
