// The main path in WebKit, Safari's engine. It needs `WebKitWebDriver` and `Xvfb` on the PATH, which
// Debian has in `webkit2gtk-driver` and `xvfb`.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Builder } from "selenium-webdriver";
import portprober from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";
import { tryMainPath } from "./main-path.js";
import { findProgram } from "./programs.js";

const [webDriver, xvfb] = [findProgram("WebKitWebDriver"), findProgram("Xvfb")];
assert(webDriver && xvfb, "This needs WebKitWebDriver and Xvfb on the PATH.");

/** Runs in the page. WebKit's browser asks where to save, in a dialog out of WebDriver's reach. */
function keepNextDownload() {
  const { createObjectURL } = URL;
  let file;
  window.download = null;
  URL.createObjectURL = (blob) => {
    URL.createObjectURL = createObjectURL;
    file = blob;
    return createObjectURL(blob);
  };
  HTMLAnchorElement.prototype.click = async function () {
    window.download = { name: this.download, text: await file.text() };
  };
}

// This browser has no headless mode, so it gets a display of its own.
const display = spawn(xvfb, ["-displayfd", "1", "-screen", "0", "1280x800x24"], {
  stdio: ["ignore", "pipe", "ignore"],
});
process.on("exit", () => display.kill());
const [number] = await once(display.stdout, "data");
const port = await portprober.findFreePort();
const service = new remote.DriverService(webDriver, {
  port,
  loopback: true,
  args: [`--port=${port}`],
  env: { ...process.env, DISPLAY: `:${Number(number)}`, GDK_BACKEND: "x11" },
});

try {
  await tryMainPath(async (downloads) => {
    const driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();

    async function catchDownload() {
      await driver.executeScript(keepNextDownload);
      return async () => {
        const file = await driver.executeScript("return window.download");
        if (file) await writeFile(join(downloads, file.name), file.text);
        return file && join(downloads, file.name);
      };
    }

    return { driver, catchDownload };
  });
} finally {
  await service.kill();
  display.kill();
}
