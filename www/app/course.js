// The engine's second module, which compares and marks. It is fetched when it is first needed.
import url from "#course.wasm";
import { fetchFile } from "./fetching.js";

/** @type {ReturnType<typeof start> | undefined} */
let started;

export function loadCourse() {
  started ??= start().catch((error) => {
    started = undefined;
    throw error;
  });
  return started;
}

async function start() {
  const bytes = await (await fetchFile(url)).arrayBuffer();
  const course = await import("#course");
  await course.default({ module_or_path: bytes });
  return course;
}
