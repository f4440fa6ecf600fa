// Downloads of the current frame: as a world file, or as a picture.
import { darkTheme } from "../player/view.js";
import { button } from "../ui/buttons.js";
import { element, grouped } from "../ui/dom.js";
import { download, stem } from "./download.js";

/** @import { Format } from "#engine" */
/** @import { App } from "./app.js" */

/** @param {App} app */
export function fillSaveMenu(app) {
  const { playback, notices, keys, menus } = app;
  /** @param {Format} format */
  const write = ({ name, extension }) => {
    const { player } = playback;
    const fileName = `${stem(player)}-${player.step}`;
    download(`${fileName}.${extension}`, player.save(name), "text/plain");
    const caveat = player.caveat(name);
    if (!caveat) return;
    // Written now, since the frame may have moved on by the time that it is wanted.
    const roomy = player.save("macrocell");
    const offer = button("Save as macrocell", () => {
      download(`${fileName}.mc`, roomy, "text/plain");
      notices.clearError();
    });
    notices.showError("Saved, but other programs may misread it", caveat, offer);
  };
  const writeUsual = () => {
    const { formats } = playback.player;
    try {
      write(formats[0]);
    } catch (error) {
      // Only macrocell has room for a pattern of any size.
      const roomy = formats.find(({ name }) => name === "macrocell");
      if (!roomy) throw error;
      write(roomy);
    }
  };
  /** @param {Format} [format] */
  const save = (format) =>
    notices.attempt("Could not save the world", async () => {
      if (!playback.settled && !(await arrival(app))) return;
      if (format) write(format);
      else writeUsual();
    });
  const savePicture = () =>
    notices.attempt("Could not save the picture", async () => {
      if (!playback.settled && !(await arrival(app))) return;
      const { player } = playback;
      const name = `${stem(player)}-${player.step}.png`;
      download(name, await png(player.picture(darkTheme.matches)), "image/png");
    });

  keys.add("Files", "Save the world", { s: () => save() });
  menus.save.lead(button("Save world", () => save(), "save"));
  menus.save.add(() => [
    ...playback.player.formats.map((format) => ({
      label: format.label,
      detail: `This frame, as .${format.extension}`,
      run: () => save(format),
    })),
    { label: "Picture", detail: "This frame, as .png", run: savePicture },
  ]);
}

/**
 * Waits for the seek under way, and says whether it has ended at the step that it was heading for.
 * @param {App} app
 */
async function arrival({ playback, notices }) {
  const { player, position } = playback;
  const wait = new AbortController();
  /** @type {Promise<boolean>} */
  const ended = new Promise((resolve) => {
    const check = () => {
      if (playback.player !== player || playback.position !== position) resolve(false);
      else if (playback.settled) resolve(true);
    };
    playback.on("change", check, wait.signal);
  });
  const arrived = await notices.waitFor(`Waiting to save step ${grouped(position)}`, ended, wait);
  wait.abort();
  if (arrived === false) notices.showDone(`Not saved: step ${grouped(position)} was not reached`);
  return arrived;
}

/**
 * @param {ImageData} picture
 * @returns {Promise<Blob>}
 */
function png(picture) {
  const canvas = Object.assign(element("canvas"), { width: picture.width, height: picture.height });
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(picture, 0, 0);
  return new Promise((resolve, reject) => {
    canvas.toBlob((file) =>
      file
        ? resolve(file)
        : reject(new Error("The browser has no room for a picture of this size.")),
    );
  });
}
