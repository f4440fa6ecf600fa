// A run in the fragment of a URL, which no server sees. docs/recording.md has the format.
import { pack } from "../../replay/packing.js";
import { button } from "../../ui/buttons.js";
import { showDialog } from "../../ui/dialog.js";
import { element, grouped } from "../../ui/dom.js";
import { exportLiveReplay } from "../exports.js";
import { unpackText } from "../reading.js";

/** @import { App } from "../app.js" */

const VERSION = "1";
const FRAGMENT = /^#run(\d+)(?:=(.*))?$/;
/** Every browser takes this many characters. Mail and chat programs often take fewer. */
const LONGEST_LINK = 32_000;

/** @param {App} app */
export function addLinks(app) {
  const run = () => app.notices.attempt("Could not make a link", () => copyLink(app));
  app.menus.share.add(() => [
    { label: "Copy link", detail: "The whole run in a URL, opening at this step", run },
  ]);
  addEventListener("hashchange", () => followLink(app));
  // The first world has yet to take the stage.
  queueMicrotask(() => followLink(app));
}

/** @param {App} app */
async function followLink(app) {
  const [, version, data = ""] = FRAGMENT.exec(location.hash) ?? [];
  if (!version) return;
  // From here on the run is this tab's work, which a reload must not replace with the link's.
  history.replaceState(null, "", location.pathname + location.search);
  await app.open("the link", () => {
    if (version !== VERSION) {
      throw new Error(`It is of version ${version}, and this Sandbox reads version ${VERSION}.`);
    }
    // Punctuation after a link in a sentence is often taken for a part of it.
    const base64 = data.replace(/[.,;:!?)]{1,3}$/, "");
    return unpackText(base64.replaceAll("-", "+").replaceAll("_", "/"), "link");
  });
}

/** @param {App} app */
async function copyLink(app) {
  const making = makeLink(app);
  const copied = copyLater(making.then((link) => (fits(link) ? link : Promise.reject())));
  const link = await making;
  if (!fits(link)) offerReplay(app, link.length);
  else if (await copied) app.notices.showDone("Link copied");
  else showLink(link);
}

/** @param {App} app */
async function makeLink(app) {
  const { player, position } = app.playback;
  const base64 = await pack(player.recording(position));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.href.split("#")[0]}#run${VERSION}=${data}`;
}

/** @param {string} link */
const fits = (link) => link.length <= LONGEST_LINK;

/**
 * Copies text that is still being made, and says whether that worked. WebKit lets a page write to
 * the clipboard only within the click, so the write begins at once, with a promise.
 * @param {Promise<string>} text if it fails, the clipboard stays as it is
 */
async function copyLater(text) {
  const type = "text/plain";
  const blob = text.then((text) => new Blob([text], { type }));
  // A write that is refused never looks at the promise.
  blob.catch(() => {});
  try {
    // Firefox before 127 has no items, and gives a page some seconds.
    if (!globalThis.ClipboardItem) await navigator.clipboard.writeText(await text);
    else await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {App} app
 * @param {number} length
 */
function offerReplay(app, length) {
  const size = `It would take ${grouped(length)} characters, and a link holds ${grouped(LONGEST_LINK)}.`;
  app.notices.showError(
    "This run is too long for a link",
    `${size} A replay is one file that holds all of it.`,
    button("Download the replay", () => exportLiveReplay(app), "replay"),
  );
}

/**
 * For a browser that keeps the clipboard from the page.
 * @param {string} link
 */
function showLink(link) {
  const field = element("input", { readonly: "", value: link });
  const label = element("label", { class: "link" }, "Copy this link", field);
  showDialog("Link", element("div", {}, label));
  field.focus();
  field.select();
}
