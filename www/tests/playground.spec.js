import { expect, expectAccessible, test } from "./helpers.js";

async function tryPlayground(app, press = "click") {
  await app.button("Try the Playground")[press]();
  await expect(app.heading).toContainText("Playground");
  await app.idle();
}

/** The share of the stage, and of the whole screen, that the world covers. */
async function shares(app) {
  const [world, stage] = [await app.worldBox(), await app.canvas.boundingBox()];
  const area = ({ width, height }) => width * height;
  return [area(world) / area(stage), area(world) / area(app.page.viewportSize())];
}

test("one press gives a blank Playground that runs and fills the stage", async ({ app, page }) => {
  await tryPlayground(app, "dblclick");
  await expect(app.button("Pause")).toBeVisible();
  await expect(page.getByLabel("Speed")).toHaveValue("60");
  await expect(app.step).not.toHaveValue("0");
  expect((await shares(app))[0]).toBeGreaterThan(0.95);
  await expect(page.getByText(/rubric/i)).toBeHidden();
  await expect(page.locator(".counts")).toHaveText("");

  await page.getByRole("group", { name: "Liquids" }).getByRole("button", { name: "Oil" }).click();
  await expect(page.getByText("Floats on water")).toBeVisible();
  await app.canvas.click();
  await expect(page.locator(".counts")).toContainText("oil");
  await expect(app.button("Pause")).toBeVisible();
  await expect(app.button("Termite")).toBeInViewport();
  await expectAccessible(page);
  await app.reload();
  await expect(page.locator(".counts")).toContainText("oil");
});

test("a frame looks the same however it is reached", async ({ app }) => {
  await app.open("worlds/volcano.txt");
  await app.goTo(700);
  const picture = await app.picture();
  await app.goTo(1500);
  expect(await app.picture()).not.toBe(picture);
  await app.goTo(700);
  expect(await app.picture()).toBe(picture);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true });

  test("the world has 60% of the screen, and the rest unfolds", async ({ app, page }) => {
    await tryPlayground(app, "tap");
    await app.button("Fish").tap();
    await app.canvas.tap();
    await expect(app.button("Undo")).toBeEnabled();
    expect((await shares(app))[1]).toBeGreaterThanOrEqual(0.6);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);

    await expect(app.button("Export replay")).toBeHidden();
    await app.button("More controls").tap();
    expect((await app.download("Export replay")).text).toContain("sandbox-rest");
  });
});
