// What the frame holds, and whether the run has settled or begun to repeat.
import { element, grouped, setText } from "../ui/dom.js";
import { currentMarker } from "./markers.js";

/** @import { Player } from "#engine" */
/** @import { Playback } from "./playback.js" */

/** @param {Playback} playback */
export function readout(playback) {
  const note = element("span", { class: "note", role: "status" });
  const counts = element("span", { class: "counts" });
  const marker = element("span", { class: "marker-name" });
  let frame = { step: 0n, stable: false, empty: false };

  playback.on("frame", () => {
    const { step, repeat, counts: population } = playback.player;
    // Asking costs a step of the whole world, which a known repeat makes needless. An unbounded
    // world's step may take long, and its timeline looks ahead for repeats anyway.
    const stable = !repeat && playback.player.bounds !== undefined && playback.player.stable;
    frame = { step, stable, empty: population.every(({ count }) => count === 0n) };
    const entries = population.map(({ name, count }) =>
      element("span", { "data-of": name }, `${name} `, element("b", {}, grouped(count)), " "),
    );
    counts.replaceChildren(...entries);
    const { generation } = playback.player;
    if (generation !== step) counts.append(element("i", {}, `generation ${grouped(generation)}`));
  });
  playback.on("change", () => {
    const words = describeRun(playback.player, frame);
    setText(note, words);
    // A narrow page cuts a long note short.
    note.title = words;
    setText(marker, currentMarker(playback)?.name ?? "");
  });
  return element(
    "div",
    { class: "readout" },
    element("div", { class: "notes" }, marker, note),
    counts,
  );
}

/**
 * @param {Player} player
 * @param {{ step: bigint, stable: boolean, empty: boolean }} frame the one on show
 */
function describeRun({ kind, repeat, bounds }, { step, stable, empty }) {
  const lifeAtRest = empty ? "Died" : "Stable";
  const atRest = kind === "life" ? lifeAtRest : "Settled";
  // A blank world has nothing to report.
  if (empty && (repeat?.from ?? step) === 0n) return "";
  if (!repeat || step < repeat.from) return stable ? atRest : "";
  const [period, from] = [repeat.period, repeat.from].map(grouped);
  if (repeat.speed) {
    const shift = `(${repeat.shift.join(", ")})`;
    return `Travels at ${repeat.speed}: ${shift} in period ${period}, from step ${from}`;
  }
  if (repeat.period > 1n) return `Period ${period} from step ${from}`;
  return bounds || empty ? `${atRest} at step ${from}` : `Still from step ${from}`;
}
