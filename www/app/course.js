// The engine's second module, which compares and marks. It is fetched when it is first needed.
import url from "#course.wasm";
import { engineModule } from "./fetching.js";

export const loadCourse = engineModule(url, () => import("#course"));
