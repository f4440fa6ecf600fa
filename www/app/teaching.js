// The page's parts for explaining, comparing and marking. Imported on demand, never at the top.
export { Roster } from "./classroom/roster.js";
export { asWorldAndOutput, openAndCompare } from "./compare/pairing.js";
export { describeReport } from "./compare/report.js";
export { ComparisonStage } from "./compare/stage.js";
export { Inspector } from "./explain/inspector.js";
