// The engine spends less memory on a small device.
import { expect, Sandbox, test } from "./helpers.js";

const SEEDS = "x = 4, y = 3, rule = B2/S\n2obo$o2bo$b2o!";
const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 750 } };

/**
 * Runs in the page. Gives the device its memory, notes the budgets that each module is told, and
 * passes on a share of them, since filling even the smallest takes minutes.
 */
function pretend({ gibibytes, share = 1 }) {
  Object.defineProperty(navigator, "deviceMemory", { value: gibibytes });
  const inMebibytes = (budgets) => budgets.map((bytes) => bytes / 2 ** 20);
  window.told = {};
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const { module, instance } = await instantiate(...values);
    const name = Object.keys(instance.exports).find((name) => name.startsWith("setBudgets"));
    const note = (...budgets) => {
      window.told.engine = inMebibytes(budgets);
      instance.exports[name](...budgets.map((bytes) => bytes * share));
    };
    return { module, instance: { exports: { ...instance.exports, [name]: note } } };
  };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (message.budgets) window.told.worker = inMebibytes(message.budgets);
    postMessage.call(this, { ...message, budgets: message.budgets?.map((bytes) => bytes * share) });
  };
}

for (const [device, use, gibibytes, budgets] of [
  ["a computer that does not tell its memory", {}, undefined, [256, 512]],
  ["a computer with 4 GiB", {}, 4, [128, 256]],
  ["a phone that does not tell its memory", PHONE, undefined, [64, 128]],
  ["a phone with 8 GiB", PHONE, 8, [128, 256]],
]) {
  test.describe(() => {
    test.use(use);
    test(`${device} spends ${budgets.join(" and ")} MiB`, async ({ newTab }) => {
      const { page } = await newTab({ prepare: pretend, argument: { gibibytes } });
      await expect
        .poll(() => page.evaluate(() => window.told))
        .toEqual({ engine: budgets, worker: budgets });
    });
  });
}

test("the app, its workers and a replay are all held to the cap", async ({ newTab, page }) => {
  const app = await newTab({ prepare: pretend, argument: { gibibytes: 0.5, share: 1 / 64 } });
  await app.open("seeds.rle", SEEDS);
  await app.step.fill("1e6");
  await app.step.press("Enter");
  await expect(app.alert).toContainText("in 1 MiB");

  const far = (await app.savedRecording()).replace(/^(playhead .*\n)?end .*/m, "end 1000000");
  await app.open("far.sandbox", far);
  await expect(app.alert).toContainText("The run stopped");
  const { path } = await app.download("Export replay");
  await app.button("Other exports").click();
  await app.page.getByRole("button", { name: /^Animated GIF/ }).click();
  await expect(app.alert).toContainText("Could not export");
  await expect(app.alert).toContainText("in 1 MiB");
  await app.page.close();

  await page.addInitScript(pretend, { gibibytes: 0.5 });
  await page.goto(`file://${path}`);
  await new Sandbox(page).idle();
  expect(await page.evaluate(() => window.told.engine)).toEqual([32, 64]);
});
