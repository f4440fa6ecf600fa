// The engine's second module, which compares and marks. It is fetched when it is first needed.
import url from "#course.wasm";
import { fetchFile, once } from "./fetching.js";

export const loadCourse = once(async () => {
  const bytes = await (await fetchFile(url)).arrayBuffer();
  const course = await import("#course");
  await course.default({ module_or_path: bytes });
  return course;
});
