// Steps with so many edits that making them takes a while.
import { readFile } from "node:fs/promises";
import { expect, test } from "./helpers.js";

/** A blank sand world in which fills of sand and of water take turns, and sand comes last. */
function recording(step, fills) {
  const edits = Array.from(
    { length: fills },
    (_, i) => `edit ${step} fill 0 0 4096 4096 ${2 + ((fills - 1 - i) % 2)}\n`,
  );
  const blank = `world sand 4096 4096\ncells A(${Math.ceil(4096 / 3) * 4096})\n`;
  return `sandbox recording 1\n${blank}${edits.join("")}end 9\neof\n`;
}

const ALL = 4096 * 4096;

async function count(app, name) {
  const text = await app.page.locator(".counts").getByText(name).textContent();
  return Number(text.replace(/\D/g, ""));
}

/** Holds back the page's next tasks, so that sliced work stays unfinished on any machine. */
async function holdTasks(page) {
  const release = await page.evaluateHandle(() => {
    const [{ postMessage }, held] = [MessagePort.prototype, []];
    MessagePort.prototype.postMessage = function (message) {
      held.push(() => postMessage.call(this, message));
    };
    return () => {
      MessagePort.prototype.postMessage = postMessage;
      for (const post of held) post();
    };
  });
  return () => release.evaluate((run) => run());
}

test("a seek or play through many edits shows progress, and Cancel leaves a whole frame", async ({
  app,
  page,
}) => {
  await app.open("fills.sandbox", recording(1, 50_000));
  await app.step.fill("3");
  await app.step.press("Enter");
  await expect(page.getByText(/Going to 3, making edits: \d+%/)).toBeVisible();
  await app.button("Cancel").click();
  await app.idle();
  await expect(app.step).toHaveValue("0");

  await app.button("Play").click();
  await expect(page.getByText("Making edits", { exact: true })).toBeVisible();
  await app.button("Cancel").click();
  await expect(app.button("Play")).toBeVisible();
  await expect(app.step).toHaveValue("0");
  expect([await count(app, "sand"), await count(app, "water")]).toEqual([0, 0]);
});

test("an undo that has many edits to make again can be waited for or cancelled", async ({
  app,
  page,
}) => {
  await app.open("fills.sandbox", recording(0, 500));
  const dab = (x) => app.canvas.click({ position: { x, y: 200 } });
  const middle = (await app.canvas.boundingBox()).width / 2;
  await app.button("Wall").click();
  const versions = [ALL];
  for (const x of [middle - 40, middle]) {
    await dab(x);
    await expect.poll(() => count(app, "sand")).toBeLessThan(versions.at(-1));
    versions.push(await count(app, "sand"));
  }
  await app.button("Undo").click();
  await expect.poll(() => count(app, "sand")).toBe(versions[1]);

  let release = await holdTasks(page);
  await app.button("Undo").click();
  await expect(page.getByText("Undoing")).toBeVisible();
  await expect(page.getByRole("main")).toHaveAttribute("aria-busy", "true");
  await dab(middle + 40);
  await app.button("Cancel").click();
  await release();
  await app.idle();
  expect([await count(app, "sand"), await count(app, "water")]).toEqual([versions[1], 0]);

  release = await holdTasks(page);
  await app.button("Undo").click();
  await page.keyboard.press("m");
  await release();
  await expect(page.getByText("The undo or redo was called off")).toBeVisible();
  await app.idle();

  // The second of these waits its turn.
  release = await holdTasks(page);
  await app.button("Undo").click();
  await app.button("Redo").click();
  await release();
  await app.idle();
  expect(await count(app, "sand")).toBe(versions[1]);
  await app.button("Undo").click();
  await expect.poll(() => count(app, "sand")).toBe(ALL);
  await expect(app.button("Undo")).toBeDisabled();
});

test("what is saved during an undo is without the change", async ({ app, page }) => {
  await app.open("fills.sandbox", recording(0, 500));
  const middle = (await app.canvas.boundingBox()).width / 2;
  await app.button("Wall").click();
  for (const x of [middle - 40, middle]) await app.canvas.click({ position: { x, y: 200 } });
  await app.button("Undo").click();
  await app.idle();
  const release = await holdTasks(page);
  await app.button("Undo").click();
  await expect(page.getByText("Undoing")).toBeVisible();
  const download = page.waitForEvent("download");
  await app.button("Other formats").click();
  await page.getByRole("button", { name: /^Recording/ }).click();
  await release();
  expect(await readFile(await (await download).path(), "utf8")).not.toContain("edit 0 cells");
});
