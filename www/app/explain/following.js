// The "Follow this grain" box, and the path that a worker finds while it is ticked.
import { showTask } from "../../player/task.js";
import { element, grouped } from "../../ui/dom.js";
import { toggle } from "../../ui/fields.js";
import { runJob } from "../jobs.js";
import { written } from "../writing.js";

/** @import { Path } from "#jobs" */
/** @import { Cell } from "../../player/view.js" */
/** @import { App } from "../app.js" */

export class Following {
  /** @type {Path | undefined} */
  path;
  box;
  note = element("small");

  #app;
  #search = new AbortController();

  /**
   * @param {App} app
   * @param {() => void} onTick
   */
  constructor(app, onTick) {
    this.#app = app;
    this.box = toggle("Follow this grain", onTick);
  }

  /** Where the grain is now, if it is in the world. */
  get cell() {
    if (!this.path) return undefined;
    const at = 2 * Number(this.#app.playback.player.step - this.path.firstStep);
    const [x, y] = [this.path.cells[at], this.path.cells[at + 1]];
    return x === undefined ? undefined : { x, y };
  }

  /**
   * Forgets the path and, if the box is ticked, finds that of the grain in a cell of this frame.
   * @param {Cell} cell
   */
  async restart(cell) {
    this.#forget();
    if (!this.box.input.checked) return;
    const { notices, playback } = this.#app;
    const { step, end, trailReach } = playback.player;
    const search = new AbortController();
    this.#search = search;
    this.note.textContent = "Following…";
    await notices.attempt("Could not follow the grain", async () => {
      const excerpt = playback.player.excerpt(step > trailReach ? step - trailReach : 0n, end);
      const path = await showTask(
        notices,
        "Following the grain",
        async (task) =>
          runJob("followGrain", { recording: await written(excerpt, task), step, cell }, task),
        search,
      );
      if (search === this.#search) this.path = path;
    });
    if (search !== this.#search) return;
    if (this.path) this.note.textContent = describePath(this.path);
    else this.stop();
  }

  stop() {
    this.box.input.checked = false;
    this.#forget();
  }

  #forget() {
    this.#search.abort();
    this.#search = new AbortController();
    this.path = undefined;
    this.note.textContent = "";
  }
}

/** @param {Path} path */
function describePath({ firstStep, cells }) {
  if (cells.length === 0) return "This frame has no grain in that cell.";
  const lastStep = firstStep + BigInt(cells.length / 2 - 1);
  return `Its path is known from step ${grouped(firstStep)} to step ${grouped(lastStep)}.`;
}
