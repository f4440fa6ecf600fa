// The app: the shared player, and the features around it. A feature is a function of the `App`.
import { Player } from "#engine";
import engineUrl from "#engine.wasm";
import showcase from "../../worlds/showcase.txt";
import { startEngine } from "../player/engine.js";
import { boot } from "../player/mount.js";
import { createApp } from "./app.js";
import { addCellPointer } from "./cell-pointer.js";
import { addRubricBadge } from "./classroom/rubric-badge.js";
import { resumeComparison } from "./compare/comparer.js";
import { addDrawing } from "./draw/index.js";
import { addExports } from "./exports.js";
import { fetchFile } from "./fetching.js";
import { addInputs } from "./inputs.js";
import { addLinks } from "./keep/links.js";
import { addRecordingFile } from "./keep/recording-file.js";
import { offerSavedWork } from "./keep/recovery.js";
import { openStore, resumeLatest, watchOpening } from "./keep/start.js";
import { Work } from "./keep/work.js";
import { keepOffline } from "./offline.js";
import { addOpeners } from "./openers.js";
import { addWarnings } from "./warnings.js";

const FEATURES = [
  addOpeners,
  addInputs,
  addWarnings,
  addExports,
  addRecordingFile,
  addLinks,
  addDrawing,
  addCellPointer,
  addRubricBadge,
  resumeComparison,
];

boot(async (notices, crashDialog) => {
  const [engine, store] = await Promise.all([loadEngine(), openStore(notices)]);
  crashDialog.wayOut = () => offerSavedWork(store);
  const resumed = await resumeLatest(store, notices);
  const first = resumed ?? openShowcase();
  const app = createApp(first, { notices, engine, store });
  for (const addFeature of FEATURES) addFeature(app);
  app.playback.load(first.player);
  if (resumed) document.title = `${first.player.title} · Sandbox`;
  else app.autoplay();
  if (resumed) watchOpening(app.playback);
  keepOffline();
});

async function loadEngine() {
  const engine = await (await fetchFile(engineUrl)).arrayBuffer();
  await startEngine(engine);
  return engine;
}

function openShowcase() {
  return { player: new Player(showcase, SHOWCASE_TITLE), work: new Work({ kept: false }) };
}
