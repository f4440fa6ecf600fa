// All that a live replay holds as plain script. The player's style and script are packed like the
// engine, and the page's content security policy knows each by its hash.
import { carried } from "./carried.js";

const [style, script] = await Promise.all(
  ["sandbox-style", "sandbox-player"].map(async (id) => (await carried(id)).text()),
);
const player = Object.assign(document.createElement("script"), { type: "module", text: script });
document.head.append(
  Object.assign(document.createElement("style"), { textContent: style }),
  player,
);
// A browser that saves the page again must not get the player twice.
player.remove();
