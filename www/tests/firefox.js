// The main path in Firefox. It needs `firefox-esr` or `firefox`, and `geckodriver`, on the PATH.
import assert from "node:assert/strict";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import firefox from "selenium-webdriver/firefox.js";
import { tryMainPath } from "./main-path.js";
import { findProgram } from "./programs.js";

const [binary, geckodriver] = [findProgram("firefox-esr", "firefox"), findProgram("geckodriver")];
assert(binary && geckodriver, "This needs Firefox and geckodriver on the PATH.");

await tryMainPath((downloads) => {
  const options = new firefox.Options()
    .setBinary(binary)
    .addArguments("-headless")
    .setPreference("browser.download.folderList", 2)
    .setPreference("browser.download.dir", downloads);
  const service = new firefox.ServiceBuilder(geckodriver).build();

  async function catchDownload() {
    const before = await readdir(downloads);
    return async () => {
      const added = (await readdir(downloads)).filter((name) => !before.includes(name));
      const path = added.length === 1 && !added[0].endsWith(".part") && join(downloads, added[0]);
      return path && (await stat(path).catch(() => undefined))?.size > 0 && path;
    };
  }

  return { driver: firefox.Driver.createSession(options, service), catchDownload };
});
