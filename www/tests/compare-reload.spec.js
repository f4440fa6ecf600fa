import { expect, soup, test } from "./helpers.js";
import { drop, PASSING, panelOf, REPLAY, WORLD } from "./teaching-helpers.js";

const NOTE = "sandbox.comparison";
const noteIn = (page) => page.evaluate((key) => sessionStorage.getItem(key), NOTE);

async function compare(app) {
  await drop(app, { "mine.txt": WORLD, "replay.html": REPLAY });
  await expect(panelOf(app.page).getByRole("term")).toHaveText(["top-down-scan"]);
}

test("a reload keeps the comparison as it was, until it is closed", async ({ app, page }) => {
  await compare(app);
  const panel = panelOf(page);
  await panel.getByLabel("Length of their run").fill("2");
  await page.keyboard.press("Enter");
  await app.idle();
  await panel.getByLabel("Hints only").check();
  await app.goTo(2);
  for (const _ of ["once", "again"]) {
    await app.reload();
    await expect(panel.getByRole("term")).toHaveText(["top-down-scan"]);
    await expect(panel).toContainText("replay.html");
    await expect(panel).not.toContainText(/expected/i);
    await expect(panel.getByLabel("Length of their run")).toHaveValue("2");
    await expect(app.step).toHaveValue("2");
    await app.idle();
  }
  await panel.getByRole("button", { name: "Close" }).click();
  await expect(app.timeline).toHaveAttribute("max", "600");
  await app.reload();
  await expect(panel).toBeHidden();
  expect(await noteIn(page)).toBeNull();
});

test("a world from the gallery comes back with its comparison", async ({ app, page }) => {
  await app.button("Worlds").click();
  await page.getByRole("button", { name: /^One grain/i }).click();
  await app.button("Pause").click();
  await app.goTo(5);
  await app.compareWith(await app.savedWorld());
  await expect(panelOf(page)).toContainText("fit step 5");
  await app.idle();
  const title = await page.title();
  await app.reload();
  await expect(panelOf(page)).toContainText("fit step 5");
  await expect(page).toHaveTitle(title);
});

test("a comparison is never taken up against another world", async ({ app, page }) => {
  await compare(app);
  const note = await noteIn(page);
  const other = WORLD.replace("o..", ".o.");
  await app.open("mine.txt", other);
  expect(await noteIn(page)).toBeNull();
  await page.evaluate(([key, note]) => sessionStorage.setItem(key, note), [NOTE, note]);
  await app.reload();
  await expect.poll(() => noteIn(page)).toBeNull();
  await expect(panelOf(page)).toBeHidden();
  expect(await app.savedWorld()).toBe(other);
});

test("it is the tab's own", async ({ app, newTab }) => {
  await compare(app);
  await expect(panelOf((await newTab()).page)).toBeHidden();
});

test("an output of megabytes is kept", async ({ app, page }) => {
  const board = soup(64);
  const frame = board.split("\n").slice(1).join("\n").replaceAll(" ", "");
  await app.open("soup.dat", board);
  await app.compareWith(`${frame.replaceAll("0", ".").replaceAll("1", "X")}\n`.repeat(1500));
  await expect(panelOf(page).getByRole("term")).toHaveText(["never-changes"]);
  await app.reload();
  await expect(panelOf(page)).toContainText("of steps 0 to 1499");
});

test("without storage it works, and says that it will not last", async ({ newTab }) => {
  const app = await newTab({
    prepare: () =>
      Object.defineProperty(window, "sessionStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      }),
  });
  await compare(app);
  await expect(panelOf(app.page)).toContainText("a reload will end it");
  await app.reload();
  await expect(panelOf(app.page)).toBeHidden();
  await app.open("other.txt", PASSING);
  await expect(app.alert).toHaveCount(0);
});
