// What the header's buttons and Source bring up. Imported on demand, never at the top.
export { showNewWorld } from "./new-world.js";
export { openPlayground } from "./playground.js";
export { showRuleDialog } from "./rule.js";
export { SourcePanel } from "./source.js";
export { showWorlds } from "./worlds.js";
