import { expect, expectAccessible, test } from "./helpers.js";

/** Fills in the dialog: `choices` are its radio buttons, and `fields` its numbers. */
async function create(app, choices, fields) {
  await app.button("New").click();
  for (const name of choices) await app.page.getByRole("radio", { name }).check();
  for (const [name, value] of Object.entries(fields)) {
    await app.page.getByRole("spinbutton", { name }).fill(String(value));
  }
  await app.button("Create").click();
  await app.idle();
}

test("n and Enter make a blank sand world", async ({ app, page }) => {
  await page.keyboard.press("n");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(page.locator("#heading")).toContainText("64 × 128");
  expect(await app.savedWorld()).toBe(`64 128\n0\n${`${".".repeat(128)}\n`.repeat(64)}`);
});

test("a seed gives the cells that it gives natively", async ({ app }) => {
  const size = { Rows: 2, Columns: 12, Seed: 7 };
  await create(app, ["Random"], { ...size, Wall: 10, Sand: 30, Water: 30 });
  expect(await app.savedWorld()).toBe("2 12\n0\n.~~o~oo~.o~~\n~~~.#ooo~o#~\n");
  await create(app, ["Life"], { Rows: 100, Columns: 333, Alive: 37 });
  await expect(app.page.locator(".counts")).toHaveText("alive 12,321");
});

test("the largest world is made, and a larger or overfull one is not", async ({ app, page }) => {
  const refused = page.getByRole("dialog").locator("input:invalid");
  await create(app, ["Random"], { Rows: 8193, Columns: 8192, Sand: 90 });
  await expect(refused).toHaveCount(2);
  await page.keyboard.press("Escape");
  await create(app, [], { Rows: 8192, Sand: 20 });
  await expect(page.locator("#heading")).toContainText("8192 × 8192");
  await app.button("Source").click();
  await expect(page.getByRole("region", { name: "Source" })).toContainText("up to 65,536 cells");
});
