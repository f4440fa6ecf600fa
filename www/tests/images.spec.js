import { readFileSync } from "node:fs";
import { expect, soup, test } from "./helpers.js";

const BLINKER = "3 3\n0 0 0\n1 1 1\n0 0 0\n";

/** The frames of an image of a square world, as the browser decodes them. */
function decode(app, path, type, side = 3) {
  return app.page.evaluate(
    async ({ bytes, type, side }) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type });
      await decoder.tracks.ready;
      await decoder.completed;
      const context = new OffscreenCanvas(side, side).getContext("2d");
      context.imageSmoothingEnabled = false;
      const frames = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        context.drawImage(image, 0, 0, side, side);
        const { data } = context.getImageData(0, 0, side, side);
        const colours = Array.from({ length: side ** 2 }, (_, at) => [
          ...data.slice(4 * at, 4 * at + 3),
        ]);
        frames.push({ colours, milliseconds: image.duration / 1000 });
        image.close();
      }
      return frames;
    },
    { bytes: [...readFileSync(path)], type, side },
  );
}

for (const colorScheme of ["light", "dark"]) {
  test(`a PNG and a GIF show what the ${colorScheme} page shows`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open("blinker.dat", BLINKER);
    const shown = [await app.cellColours(3, 3)];
    await app.goTo(5);
    shown.push(await app.cellColours(3, 3));
    expect(shown[0]).not.toEqual(shown[1]);

    const png = await app.download("Other formats", "Picture");
    expect(png.name).toBe("blinker-5.png");
    expect((await decode(app, png.path, "image/png"))[0].colours).toEqual(shown[1]);

    await page.keyboard.press("u");
    const gif = await app.download("Other exports", "Animated GIF");
    const frames = await decode(app, gif.path, "image/gif");
    expect(frames.map(({ colours }) => colours)).toEqual([...shown, ...shown, ...shown]);
    expect(frames.slice(0, 3).map(({ milliseconds }) => milliseconds)).toEqual([30, 40, 30]);
  });
}

test("the pulsar's GIF shows its three phases at 60 steps a second", async ({ app, page }) => {
  await app.open("worlds/pulsar.rle");
  await page.getByLabel("Speed").selectOption("60/s");
  const gif = await app.download("Other exports", "Animated GIF");
  const frames = await decode(app, gif.path, "image/gif", 19);
  expect(new Set(frames.slice(0, 10).map(({ colours }) => String(colours))).size).toBe(3);
  const seconds = frames.reduce((sum, { milliseconds }) => sum + milliseconds / 1000, 0);
  expect(seconds).toBeCloseTo(600 / 60, 0);
});

test("a long GIF shows its progress and can be cancelled", async ({ app, page }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await app.open("soup.dat", soup(1024));
  await app.button("Other exports").click();
  await page.getByRole("button", { name: "Animated GIF" }).click();
  const progress = page.getByRole("progressbar", { name: "Making the GIF" });
  await expect(progress).not.toHaveJSProperty("value", 0);
  await app.button("Cancel").dispatchEvent("click");
  await expect(progress).toHaveCount(0);
  await app.savedWorld();
  expect(downloads).toEqual(["soup-0.dat"]);
});
