// A system's contrast theme, judged by the pixels on the screen.
import { expect, test } from "./helpers.js";

const LEDGE = "3 4\n0\n.o..\n.#~.\n####\n";

/** The share of a control's pixels that stand out from the page. `part` picks a piece of its box. */
async function ink(locator, part = () => ({})) {
  const page = locator.page();
  await page.mouse.move(0, 0);
  const box = await locator.boundingBox();
  const png = await page.screenshot({ clip: { ...box, ...part(box) } });
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const paper = getComputedStyle(document.body).backgroundColor.match(/\d+/g);
      const differs = (at) => [0, 1, 2].some((i) => Math.abs(data[at + i] - paper[i]) > 64);
      return data.filter((_, at) => at % 4 === 0 && differs(at)).length / (data.length / 4);
    },
    [...png],
  );
}

async function expectTimeline(app) {
  const scrubber = app.page.locator(".scrubber");
  await app.goTo(300);
  const track = ({ y }) => ({ y: y + 30, height: 2 });
  const thumb = ({ x, y, width }) => ({ x: x + width / 2 - 2, y: y + 34, width: 4, height: 3 });
  expect(await ink(scrubber, track)).toBeGreaterThan(0.9);
  expect(await ink(scrubber, thumb)).toBeGreaterThan(0.9);
  expect(await ink(scrubber.locator(".pin"))).toBeGreaterThan(0.1);
  for (const count of await app.page.locator(".counts > span:visible").all()) {
    expect(await ink(count, () => ({ width: 9 }))).toBeGreaterThan(0.3);
  }
}

for (const colorScheme of ["light", "dark"]) {
  test.describe(`in ${colorScheme} forced colours`, () => {
    test.beforeEach(async ({ app, page }) => {
      await page.emulateMedia({ colorScheme, forcedColors: "active" });
      await app.open("ledge.txt", LEDGE);
    });

    test("the timeline shows, in the app and in a live replay", async ({ app, openOffline }) => {
      await app.goTo(100);
      await app.page.keyboard.press("m");
      await expectTimeline(app);
      const replay = await openOffline((await app.download("Export replay")).path);
      await replay.page.emulateMedia({ colorScheme, forcedColors: "active" });
      await expectTimeline(replay);
    });

    test("a plain replay's buttons show", async ({ app, openOffline }) => {
      const replay = await openOffline((await app.download("Other exports", /^Plain replay/)).path);
      await replay.page.emulateMedia({ colorScheme, forcedColors: "active" });
      for (const name of ["Previous frame", "Play", "Next frame"]) {
        expect(await ink(replay.button(name)), name).toBeGreaterThan(0.03);
      }
    });

    test("what is chosen stands out, and so does each swatch", async ({ app, page }) => {
      for (const name of ["Water", "Fill", "Source"]) {
        expect(await ink(app.button(name)), name).toBeLessThan(0.3);
        await app.button(name).click();
        expect(await ink(app.button(name)), name).toBeGreaterThan(0.6);
      }
      const swatch = ({ x, y }) => ({ x: x + 10, y: y + 11, width: 12, height: 12 });
      for (const name of ["Sand", "Wall"]) {
        expect(await ink(app.button(name), swatch), name).toBeGreaterThan(0.9);
      }
      await app.button("New").click();
      expect(await ink(page.getByRole("radio", { name: "Sand" }))).toBeGreaterThan(0.6);
      expect(await ink(page.getByRole("radio", { name: "Life" }))).toBeLessThan(0.3);
      const edge = ({ x, width }) => ({ x: x + width / 2, width: 20 });
      expect(await ink(page.getByLabel("Rows", { exact: true }), edge)).toBeGreaterThan(0.03);
    });

    test("a fault's place, a patch of cells and progress all show", async ({ app, page }) => {
      await app.compareWith("3 4\n0\n...o\n.#~.\n####\n");
      await page.locator(".patch [title=wall]").first().scrollIntoViewIfNeeded();
      expect(await ink(page.locator(".patch [title=wall]").first())).toBeGreaterThan(0.8);
      await app.open("worlds/badChar.txt");
      const caret = ({ y, height }) => ({ y: y + height - 12, height: 12 });
      expect(await ink(app.alert.locator("mark"), caret)).toBeGreaterThan(0.1);

      await app.open("seeds.rle", "x = 4, y = 3, rule = B2/S\n2obo$o2bo$b2o!");
      await app.step.fill("1e12");
      await app.step.press("Enter");
      const filled = ({ x, y }) => ({ x: x + 4, y: y + 2, width: 8, height: 2 });
      await expect.poll(() => ink(page.getByRole("progressbar"), filled)).toBeGreaterThan(0.9);
    });
  });
}
