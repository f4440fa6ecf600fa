// The app: the shared player, and the features around it. A feature is a function of the `App`.
import { Player } from "#engine";
import engineUrl from "#engine.wasm";
import showcase from "../../worlds/showcase.txt";
import { startEngine } from "../player/engine.js";
import { boot } from "../player/mount.js";
import { createApp, fetchFile } from "./app.js";
import { addCellPointer } from "./cell-pointer.js";
import { addExports } from "./exports.js";
import { addGallery } from "./gallery.js";
import { addInputs } from "./inputs.js";
import { addWarnings } from "./warnings.js";

const SHOWCASE = "showcase.txt";
const FEATURES = [addGallery, addInputs, addWarnings, addExports, addCellPointer];

boot(async (notices) => {
  const engine = await (await fetchFile(engineUrl)).arrayBuffer();
  await startEngine(engine);
  const player = new Player(
    showcase,
    GALLERY.find(({ file }) => file === SHOWCASE)?.title ?? SHOWCASE,
  );
  const app = createApp(player, notices, engine);
  for (const addFeature of FEATURES) addFeature(app);
  app.playback.load(player);
  app.autoplay();
});
