// What is saved is what was asked for.
import { readFile } from "node:fs/promises";
import { expect, soup, test } from "./helpers.js";

/** Asks for a step and for a download in one task, so that the seek cannot have ended between. */
async function askDuringSeek(app, step, ...labels) {
  await app.step.fill(`${step}`);
  const wasSeeking = await app.step.evaluate((input, labels) => {
    input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    for (const label of labels) {
      const isIt = (node) => (node.ariaLabel ?? node.textContent).startsWith(label);
      [...document.querySelectorAll("button")].find(isIt).click();
    }
    return document.querySelector("main").ariaBusy;
  }, labels);
  expect(wasSeeking).toBe("true");
}

for (const [button, item] of [["Save world"], ["Other formats", "Picture"]]) {
  test(`${item ?? button} during a seek gives the step that was asked for`, async ({ app }) => {
    await app.open("soup.dat", soup(600));
    const started = app.page.waitForEvent("download");
    await askDuringSeek(app, 5000, button, ...(item ? [item] : []));
    const early = await started;
    const bytes = await readFile(await early.path());
    await app.idle();
    const late = await app.download(button, item);
    expect([early.suggestedFilename(), late.name.split(".")[0]]).toEqual([late.name, "soup-5000"]);
    expect(bytes.equals(await readFile(late.path))).toBe(true);
  });
}

test("a save whose seek is given up says so, and saves no other step", async ({ app, page }) => {
  await app.open("soup.dat", soup(600));
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await askDuringSeek(app, 1e9, "Save world");
  await page.keyboard.press("Home");
  await expect(page.getByText("Not saved: step 1,000,000,000")).toBeVisible();
  await app.savedWorld();
  expect(downloads).toEqual(["soup-0.dat"]);
});

test("far from the origin, RLE comes with a warning and macrocell beside it", async ({ app }) => {
  await app.open("moon.rle", "x = 2, y = 4, rule = B2/S\nbo$o$o$bo!");
  await app.goTo("1e18");
  const rle = await app.download("Save world");
  await expect(app.alert).toContainText("Golly");
  const macrocell = await app.download("Save as macrocell");
  await app.reload();
  expect(await app.savedWorld()).toBe(rle.text);
  for (const { path } of [rle, macrocell]) {
    await app.open(path);
    expect(await app.savedWorld()).toBe(rle.text);
  }
});
