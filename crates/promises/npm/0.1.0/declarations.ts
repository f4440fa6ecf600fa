// Compiles only while the package declares all that it did at this release, with the same types.
import type * as Now from "../../../../target/npm/sandbox_web.js";
import type { BrokenClass, BrokenData, BrokenMembers, None, Same, Unless } from "../compatible.ts";
import type * as Then from "./sandbox_web.d.ts";

type Classes = [Then.Player, Now.Player];

/** Of the raw module only the memory is promised. The rest is wasm-bindgen's own business. */
type Starters<Module extends typeof Then | typeof Now> = {
  initSync(...inputs: Parameters<Module["initSync"]>): ReturnType<Module["initSync"]>["memory"];
  init(...inputs: Parameters<Module["default"]>): Memory<ReturnType<Module["default"]>>;
};
type Memory<Started> = Started extends Promise<{ memory: infer It }> ? It : undefined;

export type Promises = [
  None<BrokenClass<typeof Then.LifeBoard, typeof Now.LifeBoard>>,
  None<BrokenClass<typeof Then.Player, typeof Now.Player>>,
  None<BrokenClass<typeof Then.Screen, typeof Now.Screen, Classes>>,
  None<BrokenMembers<Starters<typeof Then>, Starters<typeof Now>>>,
  None<BrokenMembers<Pick<Then.InitOutput, "memory">, Now.InitOutput>>,
  None<BrokenData<Then.Count, Now.Count>>,
  None<BrokenData<Then.Format, Now.Format>>,
  None<BrokenData<Then.Problem, Now.Problem>>,
  None<BrokenData<Then.Repeat, Now.Repeat>>,
  None<Unless<Same<Then.Topology, Now.Topology>, "Topology">>,
  None<Unless<Same<Then.InitInput, Now.InitInput>, "InitInput">>,
  None<Unless<Same<Then.SyncInitInput, Now.SyncInitInput>, "SyncInitInput">>,
];
