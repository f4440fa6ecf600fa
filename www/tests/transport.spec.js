import { expect, Sandbox, soup, test } from "./helpers.js";

test("the showcase is already playing", async ({ app }) => {
  await expect(app.button("Pause")).toBeVisible();
  await expect(app.step).not.toHaveValue("0");
});

test("the showcase waits for those who want no motion", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./");
  const app = new Sandbox(page);
  await expect(app.button("Play")).toBeVisible();
  await expect(app.step).toHaveValue("0");
});

test("keys step, seek, jump and play", async ({ app, page }) => {
  await app.open("worlds/hourglass.txt");
  const presses = [
    [",", 0],
    [".", 1],
    ["ArrowRight", 11],
    [",", 10],
    ["End", 600],
    [".", 601],
    ["ArrowLeft", 591],
    ["Home", 0],
  ];
  for (const [key, step] of presses) {
    await page.keyboard.press(key);
    await expect(app.step).toHaveValue(String(step));
  }
  await page.keyboard.press("Space");
  await expect(app.button("Pause")).toBeVisible();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Play or pause");
});

for (const hertz of [20, 60, 144]) {
  test(`speed is steps per second on a display of ${hertz} Hz`, async ({ app, page }) => {
    await app.open("worlds/oneGrain.txt");
    await expect.poll(() => framesRequested(page)).toBe(0);
    await page.evaluate(() => {
      window.display = { now: 0, waiting: [] };
      performance.now = () => display.now;
      window.requestAnimationFrame = (callback) => display.waiting.push(callback);
    });
    await page.getByLabel("Speed").selectOption("30/s");
    await app.button("Play").dispatchEvent("click");
    await page.evaluate((hertz) => {
      // A little over ten seconds, so that rounding cannot cost the last step.
      for (let frame = 1; frame <= 10 * hertz; frame++) {
        display.now = (frame * 1000.1) / hertz;
        for (const callback of display.waiting.splice(0)) callback();
      }
    }, hertz);
    await expect(app.step).toHaveValue("300");
  });
}

test("full speed plays past the end, and a paused page does no work", async ({ app, page }) => {
  await app.open("glider.rle", "x = 3, y = 3, rule = B3/S23:T251,241\nbo$2bo$3o!");
  await app.button("Play").click();
  await page.getByLabel("Speed").selectOption("Max");
  await expect(app.step).toHaveValue(/^\d{5,}$/);
  expect(await framesRequested(page)).toBeGreaterThan(0);
  await app.button("Pause").click();
  await expect.poll(() => framesRequested(page)).toBe(0);
});

test("steps are exact up to the limit, and refused past it", async ({ app }) => {
  await app.open("worlds/oneGrain.txt");
  await app.goTo("999,999,999,999,999,999");
  await app.button("Previous frame").click();
  await expect(app.step).toHaveValue("999999999999999998");
  for (const refused of ["2^64", "1e19", "-1", "1,5", "soon"]) {
    await app.goTo(refused);
    await expect(app.alert).toContainText("Could not go to that step");
    await expect(app.step).toHaveValue("999999999999999998");
    await app.button("Dismiss").click();
  }
});

test("leaving the Step field goes there, and Escape does not", async ({ app }) => {
  await app.open("worlds/oneGrain.txt");
  await app.step.fill("7");
  await app.step.blur();
  await app.step.fill("9");
  await app.step.press("Escape");
  await expect(app.step).toHaveValue("7");
  await expect(app.timeline).toHaveValue("7");
});

test("a long seek shows progress and can be cancelled", async ({ app, page }) => {
  await app.open("soup.dat", soup(2048));
  await app.step.fill("1e12");
  await app.step.press("Enter");
  await expect(page.getByRole("main")).toHaveAttribute("aria-busy", "true");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.button("Cancel").click();
  await app.idle();
  await expect(app.timeline).toHaveAttribute("aria-valuetext", /^step [\d,]{1,7} of [\d,]{3,7}$/);
  await expect.poll(() => framesRequested(page)).toBe(0);
});

test("a board says when it has become stable", async ({ app, page }) => {
  await app.open("worlds/stableGarden.dat");
  await app.goTo(110);
  await expect(page.getByRole("status")).toHaveText("");
  await app.button("Next frame").click();
  await expect(page.getByRole("status")).toContainText("Stable");
});

/** How many animation frames the page asks for in a fifth of a second. */
function framesRequested(page) {
  return page.evaluate(async () => {
    const request = window.requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => {
      count += 1;
      return request(callback);
    };
    await new Promise((resolve) => setTimeout(resolve, 200));
    window.requestAnimationFrame = request;
    return count;
  });
}
