import { expect, test } from "./helpers.js";

test.use({ viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true });

test("a phone held sideways has every control, and half its height for the world", async ({
  app,
  page,
}) => {
  await app.open("worlds/gosperGun.rle");
  expect((await app.canvas.boundingBox()).height).toBeGreaterThan(180);
  for (const control of await page.locator(":is(button, input, select):not([hidden])").all()) {
    await expect(control).toBeInViewport({ ratio: 0.99 });
  }
});
