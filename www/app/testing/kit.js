// How to test a simulator without installing anything: the kit, and what to do with it.
import { button } from "../../ui/buttons.js";
import { element, setText } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { download } from "../download.js";
import { runJob } from "../jobs.js";

/** @import { Player } from "#engine" */
/** @typedef {{ name: string, rules?: string, isLife?: boolean }} Kit */

const CONWAY = "B3/S23";

/**
 * The course's two, and the open world's own rules if it has others. The likeliest is `chosen`.
 * @param {Player} player
 */
function kitsFor({ rulebookTitle, rulebook, rule }) {
  /** @type {Kit[]} */
  const kits = [{ name: "Sand" }, { name: "Life", rules: CONWAY, isLife: true }];
  if (rulebookTitle) kits.push({ name: rulebookTitle, rules: rulebook });
  else if (rule !== CONWAY && /^B[1-8]*\/S\d*$/.test(rule ?? ""))
    kits.push({ name: `${rule}`, rules: rule, isLife: true });
  return { kits, chosen: rulebookTitle || rule ? kits.length - 1 : 0 };
}

/**
 * @param {Player} player
 * @param {HTMLElement} pickers for the results
 * @param {(work: () => Promise<void>) => Promise<void>} attempt shows any fault in the dialog
 */
export function describeKit(player, pickers, attempt) {
  const { kits, chosen } = kitsFor(player);
  const names = kits.map(({ name }) => name);
  const which = choice("Assignment", names);
  const command = element("code");
  const showCommand = () =>
    setText(
      command,
      `sh kit.sh ${kits[which.index()].isLife ? "updateBoard.c" : "./your-program"}`,
    );
  which.choose(chosen);
  which.root.addEventListener("change", showCommand);
  showCommand();

  let isMaking = false;
  const save = async () => {
    if (isMaking) return;
    isMaking = true;
    const { rules } = kits[which.index()];
    await attempt(async () =>
      download("kit.sh", await runJob("kitFor", rules), "application/x-sh"),
    );
    isMaking = false;
  };
  const saver = button("Download the kit", save, "save");
  return [
    element(
      "p",
      {},
      "Is your simulator wrong? The kit runs it on hundreds of small worlds, to find one that shows where.",
    ),
    element(
      "ol",
      { class: "steps" },
      element(
        "li",
        {},
        "Get the kit for your assignment.",
        element("div", { class: "offers" }, element("div", { class: "form" }, which.root), saver),
      ),
      element("li", {}, "Run it in a terminal, beside your program. It needs no network.", command),
      element("li", {}, "Drop the results.txt that it writes here.", pickers),
    ),
  ];
}
