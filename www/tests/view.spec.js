import { expect, test } from "./helpers.js";

test("wheel, drag and keys move the camera, and 0 fits", async ({ app, page }) => {
  await app.open("worlds/oneGrain.txt");
  const fitted = await app.worldBox();
  await app.canvas.hover();
  await page.mouse.wheel(0, 300);
  await expect.poll(async () => (await app.worldBox()).height).toBeLessThan(fitted.height * 0.6);

  const { x, y } = await app.worldBox();
  await app.button("Hand").click();
  await page.mouse.move(600, 300);
  await page.mouse.down();
  await page.mouse.move(640, 320);
  await page.mouse.up();
  await expect.poll(() => app.worldBox()).toMatchObject({ x: x + 40, y: y + 20 });
  await page.keyboard.press("Shift+ArrowRight");
  await expect.poll(() => app.worldBox()).toMatchObject({ x: x + 40 - 64 });
  await page.keyboard.press("0");
  await expect.poll(() => app.worldBox()).toEqual(fitted);
});

test("the mouse names the cell under it", async ({ app, page }) => {
  await app.open("worlds/oneGrain.txt");
  const { x, y, width } = await app.worldBox();
  const cell = width / 9;
  await app.canvas.hover({ position: { x: x + 4.5 * cell, y: y + 1.5 * cell } });
  await expect(page.getByText("row 1, column 4")).toBeVisible();
});

test("a frame looks the same however it was reached, and follows the theme", async ({
  app,
  page,
}) => {
  await app.open("worlds/quarry.txt");
  await app.goTo(100);
  const picture = await app.picture();
  await app.goTo(500);
  expect(await app.picture()).not.toBe(picture);
  await app.scrubTo(100);
  expect(await app.picture()).toBe(picture);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => app.picture()).not.toBe(picture);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 680 }, hasTouch: true, isMobile: true });

  test("every control is on the screen", async ({ app, page }) => {
    await app.open(`${"a long name ".repeat(9)}.txt`, "1 2\n0\no~\n");
    await app.goTo("1e18");
    for (const control of await page.locator(":is(button, input, select):not([hidden])").all()) {
      await expect(control).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("two fingers zoom", async ({ app, page, context }) => {
    await app.open("worlds/oneGrain.txt");
    const { height } = await app.worldBox();
    const session = await context.newCDPSession(page);
    const touch = (type, ...xs) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: xs.map((x, id) => ({ x, y: 300, id })),
      });
    await touch("touchStart", 80, 280);
    await touch("touchMove", 130, 230);
    await touch("touchEnd");
    await expect.poll(async () => (await app.worldBox()).height / height).toBeCloseTo(0.5, 1);
  });
});
