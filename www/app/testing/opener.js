// The ways in to testing a simulator. The dialog is fetched when it is first asked for.
import { button } from "../../ui/buttons.js";
import { notLoaded, once, opener } from "../fetching.js";

/** @import { App } from "../app.js" */

/**
 * Fills in `app.tester`.
 * @param {App} app
 */
export function addTester(app) {
  const { busy, keys, notices } = app;
  const load = once(async () => new (await import("./tester.js").catch(notLoaded)).Tester(app));
  const show = opener(app, "the tests", load, (tester) => tester.show());
  app.tester.offer = () => button("Test your simulator", show, "compare");
  app.tester.mark = (entries, showWorlds) =>
    busy.during(() =>
      notices.attempt("Could not mark the results", async () =>
        (await load()).mark(entries, showWorlds),
      ),
    );
  keys.add("Files", "Test your own simulator", { "Shift+t": show });
}
