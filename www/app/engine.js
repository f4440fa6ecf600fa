// The page's engine, in its two pieces. The first screen needs only the first.
import firstUrl from "#engine.wasm";
import restUrl from "#rest.wasm";
import { startEngine } from "../player/engine.js";
import { openRecording } from "../player/opening.js";
import { fetchFile, notLoaded, once } from "./fetching.js";

/** @param {string} url */
const bytesOf = async (url) => (await fetchFile(url)).arrayBuffer();

export const loadEngine = once(async () => startEngine(await bytesOf(firstUrl)));

/** Whatever reads a rulebook, or opens a run other than the showcase, waits for this. */
export const completeEngine = once(async () => {
  const [join, rest] = await Promise.all([loadEngine(), bytesOf(restUrl)]);
  await join(rest).catch(notLoaded);
});

/** @type {typeof openRecording} */
export async function openRun(recording, task) {
  await completeEngine();
  return openRecording(recording, task);
}
