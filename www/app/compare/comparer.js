// The Compare button, and the way to its panel, whose contents are fetched when it first opens.
import { showTask } from "../../player/task.js";
import { button } from "../../ui/buttons.js";
import { element, find } from "../../ui/dom.js";
import { entryOf } from "../classroom/files.js";
import { once } from "../fetching.js";
import { runJob } from "../jobs.js";
import { keptComparison } from "./note.js";

/** @import { Report } from "#jobs" */
/** @import { Wrapped } from "../../jobs/text.js" */
/** @import { Parts } from "../../player/mount.js" */
/** @import { Panel } from "../../ui/panel.js" */
/** @import { App, Tester } from "../app.js" */
/** @import { Settings } from "./inquiry.js" */

/** Dispatches `begin` when it takes up an output, and `end` when it closes. */
export class Comparer extends EventTarget {
  /** Whether the panel is open, and so takes what is dropped or pasted for an output. */
  shown = false;
  /** @type {Report | undefined} what the comparison on the stage found */
  report;
  /** What the panel holds. */
  content = element("div", { class: "compare" });

  #app;
  #reading = new AbortController();
  #opener = button("", () => this.#toggle(), "compare");
  #inquiry = once(async () => new (await import("../teaching.js")).Inquiry(this.#app, this));

  /** @param {Parts & { panel: Panel, tester: Tester }} app */
  constructor(app) {
    super();
    this.#app = app;
    Object.assign(this.#opener, { id: "compare", ariaPressed: "false" });
    this.#opener.append(element("span", {}, "Compare"));
    find("#heading").after(this.#opener);
    app.keys.add("Files", "Compare with your own simulator", { "Shift+c": () => this.#toggle() });
    app.playback.on("load", () => this.close());
  }

  /**
   * Compares the open world with an output.
   * @param {string} name
   * @param {Wrapped} source
   * @param {Settings} [settings] those of a comparison that is being taken up again
   */
  async read(name, source, settings) {
    const { busy, notices, playback, tester } = this.#app;
    const { player } = playback;
    // Of two outputs the later wins, and closing the panel calls either off.
    this.#reading.abort();
    const wait = new AbortController();
    this.#reading = wait;
    const take = async () => {
      const [text, inquiry] = await Promise.all([
        showTask(notices, `Opening ${name}`, (task) => runJob("copyOutput", source, task), wait),
        this.#inquiry(),
      ]);
      const [isResults] = text ? await runJob("whichAreResults", [text]) : [];
      if (!text || wait.signal.aborted || player !== playback.player) return;
      if (isResults) return void (await tester.mark([entryOf(text, name)]));
      this.#show();
      this.dispatchEvent(new Event("begin"));
      await inquiry.begin({ name, text }, settings);
    };
    await notices.attempt(`Could not open ${name}`, () => busy.during(take));
  }

  close() {
    this.#app.panel.close(this.content);
  }

  #toggle() {
    if (this.content.isConnected) return this.close();
    this.#show();
    this.#app.notices.attempt("Could not compare", this.#inquiry);
  }

  #show() {
    const { panel } = this.#app;
    if (this.shown) return this.content.isConnected || panel.close();
    panel.show("Compare", this.content, () => {
      this.#reading.abort();
      this.shown = false;
      this.#opener.ariaPressed = "false";
      this.dispatchEvent(new Event("end"));
    });
    this.shown = true;
    this.#opener.ariaPressed = "true";
  }
}

/**
 * Takes up the comparison that a reload interrupted.
 * @param {App} app
 */
export function resumeComparison(app) {
  const note = keptComparison();
  if (!note) return;
  const { player } = app.playback;
  // A link's world is on its way, and must not be pushed aside.
  const isFollowingLink = location.hash.startsWith("#run");
  app.busy.during(() =>
    app.notices.attempt("Could not reopen the comparison", async () =>
      (await import("../teaching.js")).resume(app, note, isFollowingLink ? undefined : player),
    ),
  );
}
