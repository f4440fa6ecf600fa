// The engine's second module, which compares and marks. It is fetched when it is first needed.
import init, { Comparison, checkRubric } from "#course";
import url from "#course.wasm";
import { fetchFile } from "./fetching.js";

/** @type {Promise<unknown> | undefined} */
let started;

export async function loadCourse() {
  started ??= fetchFile(url)
    .then(async (response) => init({ module_or_path: await response.arrayBuffer() }))
    .catch((error) => {
      started = undefined;
      throw error;
    });
  await started;
  return { Comparison, checkRubric };
}
