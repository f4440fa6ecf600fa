// The worlds that ship. Nothing is fetched until the gallery opens; then the engine runs each world
// a little way and draws its thumbnail.
import { Player, Screen } from "#engine";
import { workUntilDone } from "../player/slices.js";
import { darkTheme } from "../player/view.js";
import { button } from "../ui/buttons.js";
import { showDialog } from "../ui/dialog.js";
import { element } from "../ui/dom.js";
import { fetchFile } from "./app.js";

/** @import { App } from "./app.js" */

/** Sand looks best once it is moving; a Life pattern is known by its first generation. */
const SHELVES = [
  { kind: "sand", heading: "Falling sand", step: 90n },
  { kind: "life", heading: "Life", step: 0n },
];

/** @param {App} app */
export function addGallery(app) {
  const show = () => showGallery(app);
  app.actions.prepend(button("Worlds", show, "worlds"));
  app.keys.add("Files", "Browse the worlds", { w: show });
}

/** @param {App} app */
async function showGallery(app) {
  const shelves = element("div", { class: "gallery" });
  const dialog = showDialog("Worlds", shelves);

  /** @type {(file: string, title: string) => Promise<void>} */
  const choose = async (file, title) => {
    dialog.close();
    if (!(await app.open(title, () => fetchWorld(file)))) return;
    app.view.canvas.focus();
    app.autoplay();
  };

  const thumbnails = SHELVES.flatMap(({ kind, heading, step }) => {
    const shelf = element("div", { class: "shelf" });
    shelves.append(element("h3", {}, heading), shelf);
    return GALLERY.filter((world) => world.kind === kind).map(({ file, title, about }) => {
      const canvas = element("canvas", { "aria-hidden": "true" });
      const caption = [element("b", {}, title), " ", element("small", {}, about)];
      const card = element("button", { type: "button", class: "card" }, canvas, ...caption);
      card.addEventListener("click", () => choose(file, title));
      shelf.append(card);
      return { canvas, file, step };
    });
  });
  // A thumbnail that fails leaves its card blank; choosing that card says why.
  await Promise.allSettled(thumbnails.map(drawThumbnail));
}

/** @param {string} file */
async function fetchWorld(file) {
  return (await fetchFile(`worlds/${encodeURIComponent(file)}`)).text();
}

/** @param {{ canvas: HTMLCanvasElement, file: string, step: bigint }} thumbnail */
async function drawThumbnail({ canvas, file, step }) {
  const player = new Player(await fetchWorld(file), file);
  player.seek(step);
  await workUntilDone(() => {
    player.work();
    return player.step === step || !canvas.isConnected;
  });
  if (canvas.isConnected) {
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const screen = new Screen(canvas);
    screen.dark = darkTheme.matches;
    screen.fit(player);
    screen.draw(player);
    screen.free();
  }
  player.free();
}
