// The engine's second module, which compares and marks. It is fetched when it is first needed.
import url from "#jobs.wasm";
import { engineModule } from "./fetching.js";

export const loadCourse = engineModule(url, () => import("#jobs"));
