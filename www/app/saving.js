// Downloads of the current frame: as a world file, or as a picture.
import { darkTheme } from "../player/view.js";
import { button } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { download, stem } from "./download.js";

/** @import { Format } from "#engine" */
/** @import { App } from "./app.js" */

/** @param {App} app */
export function fillSaveMenu({ playback, notices, keys, menus }) {
  /** @param {Format} format */
  const write = ({ name, extension }) => {
    const { player } = playback;
    download(`${stem(player)}-${player.step}.${extension}`, player.save(name), "text/plain");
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
    notices.attempt("Could not save the world", () => (format ? write(format) : writeUsual()));
  const savePicture = () =>
    notices.attempt("Could not save the picture", async () => {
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
