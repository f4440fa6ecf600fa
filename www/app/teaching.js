// The page's parts for explaining, comparing and marking. Imported on demand, never at the top.
export { Roster } from "./classroom/roster.js";
export { Inquiry } from "./compare/inquiry.js";
export { resume } from "./compare/keeping.js";
export { asWorldAndOutput, openAndCompare, rulebookAmong } from "./compare/pairing.js";
export { Inspector } from "./explain/inspector.js";
export { resultsAmong } from "./testing/handed.js";
