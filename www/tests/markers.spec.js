// However many markers a run has, the page's work is bounded by what it shows.
import { expect, expectAccessible, test } from "./helpers.js";

/** A blank world with a marker at every tenth step. */
function marked(count, end = 10 * count) {
  const markers = Array.from({ length: count }, (_, n) => `marker ${10 * n} "Stop ${n}"`);
  const lines = ["sandbox recording 1", "world sand 60 40", "cells A(800)", "emitter 30 0 2"];
  return [...lines, ...markers, `end ${end}`, "eof\n"].join("\n");
}

/** Counts the elements that the page builds, and the changes that it makes to pins. */
async function workOf(page, act) {
  const watch = await page.evaluateHandle(() => {
    const work = { built: 0, pinChanges: 0, frames: 0 };
    const { createElement } = document;
    document.createElement = (...inputs) => {
      work.built += 1;
      return createElement.apply(document, inputs);
    };
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    const observer = new MutationObserver((records) => {
      work.pinChanges += records.length;
      work.frames += 1;
    });
    observer.observe(document.querySelector(".pins"), everything);
    return () => {
      observer.disconnect();
      document.createElement = createElement;
      return work;
    };
  });
  await act();
  return watch.evaluate((stop) => stop());
}

async function dragAcross(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.move(x + 0.4 * width, y + 0.7 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.6 * width, y + 0.7 * height, { steps: 10 });
  await page.mouse.up();
}

/** Asserts that pins are on the scrubber and clear of one another, and says what they stand for. */
async function markersPinned(page) {
  const pins = await page.locator(".pin").evaluateAll((pins) =>
    pins.map((pin) => ({
      left: pin.getBoundingClientRect().left,
      at: Number(pin.style.getPropertyValue("--at")),
      more: pin.textContent.match(/and ([\d,]+) more$/)?.[1].replaceAll(",", "") ?? 0,
    })),
  );
  expect(pins.filter(({ at }) => !(at >= 0 && at <= 1))).toEqual([]);
  expect(pins.filter(({ left }, n) => n > 0 && left - pins[n - 1].left < 11)).toEqual([]);
  return pins.reduce((sum, { more }) => sum + 1 + Number(more), 0);
}

for (const count of [1000, 100_000]) {
  test(`with ${count} markers, drawing, scrubbing, playing and marking build little`, async ({
    app,
    page,
  }) => {
    const mostPins = page.viewportSize().width / 12;
    await app.open("marked.sandbox", marked(count));
    expect(await markersPinned(page)).toBe(count);

    for (const surface of [app.canvas, app.timeline]) {
      const { built, pinChanges } = await workOf(page, () => dragAcross(page, surface));
      expect(pinChanges).toBe(0);
      expect(built).toBeLessThan(300);
    }
    await expect(app.button("Undo")).toBeEnabled();

    await app.goTo(10 * count);
    const playing = await workOf(page, async () => {
      await app.button("Play").click();
      const step = async () => Number((await app.step.inputValue()).replaceAll(",", ""));
      await expect.poll(step).toBeGreaterThan(10 * count + 10);
      await app.button("Pause").click();
    });
    // Each pin may move and change its hint, once a frame.
    expect(playing.frames).toBeGreaterThan(0);
    expect(playing.pinChanges / playing.frames).toBeLessThan(2 * mostPins);

    const marking = await workOf(page, async () => {
      for (const key of ["m", "m"]) await page.keyboard.press(key);
      await expect(page.locator("input:focus")).toHaveValue(`Marker ${count + 1}`);
    });
    expect(marking.built).toBeLessThan(500);
    expect(await markersPinned(page)).toBe(count + 1);
  });
}

test("pins thin out on a narrow page and on a logarithmic scale", async ({ app, page }) => {
  await app.open("marked.sandbox", marked(1000, 10n ** 18n));
  expect(await markersPinned(page)).toBe(1000);
  const wide = await page.locator(".pin").count();
  await page.setViewportSize({ width: 360, height: 700 });
  await expect.poll(() => page.locator(".pin").count()).toBeLessThan(wide);
  expect(await markersPinned(page)).toBe(1000);

  const [step] = (await page.locator(".pin").last().textContent()).split(" ");
  await page.locator(".pin").last().click();
  await expect(app.step).toHaveValue(step.replace(",", ""));

  await app.open("short.sandbox", marked(1000, 500));
  expect(await markersPinned(page)).toBe(51);
});

test("keys and the list reach the markers that have no pin", async ({ app, page }) => {
  await app.open("marked.sandbox", marked(1001));
  await app.goTo(9485);
  for (const key of ["]", "]", "]", "["]) await page.keyboard.press(key);
  await expect(page.locator(".marker-name")).toHaveText("Stop 950");

  await app.button("Markers, title and length").click();
  const status = page.getByRole("dialog").getByRole("status");
  await expect(status).toHaveText("951–1,000 of 1,001 markers");
  await expect(page.getByRole("listitem")).toHaveCount(50);
  await app.button("Later").press("Enter");
  await expect(status).toHaveText("1,001–1,001 of 1,001 markers");
  await expect(app.button("Later")).toBeDisabled();
  await expect(app.button("Later")).toBeFocused();
  await expectAccessible(page);

  await app.button("Remove the marker at 10,000").click();
  await expect(status).toHaveText("951–1,000 of 1,000 markers");
  await app.button("Earlier").press("Enter");
  await app.button("Remove the marker at 9,000").click();
  await app.button("Go to 9,010").click();
  await expect(page.locator(".marker-name")).toHaveText("Stop 901");
});

test("a new marker takes the first free number from its own count up", async ({ app, page }) => {
  const text = marked(3).replace("Stop 0", "Marker 5").replace("Stop 1", "Marker 4");
  await app.open("named.sandbox", text.replace("Stop 2", `Marker ${"9".repeat(30)}`));
  await app.goTo(5);
  await page.keyboard.press("m");
  await expect(page.locator(".marker-name")).toHaveText("Marker 6");
});
