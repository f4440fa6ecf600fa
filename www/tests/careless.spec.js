// Hundreds of random actions, and four things that hold throughout. SANDBOX_SEEDS=3,4,5 tries others.
import { DELIBERATE, DRAWING, HARMLESS } from "./careless/actions.js";
import { User, watchStage } from "./careless/user.js";
import { expect, Sandbox, test } from "./helpers.js";

const SEEDS = (process.env.SANDBOX_SEEDS ?? "1,2").split(",").map(Number);
const ACTIONS = 300;
const AUDIT_EVERY = 15;
const WORLDS = [
  `10 14\n1\n0 3 water\n${"..oo..~~......\n".repeat(3)}${"..............\n".repeat(6)}##############\n`,
  "x = 3, y = 3, rule = B3/S23:T14,10\nbo$2bo$3o!",
];

const withoutMarkers = (run) => run.replace(/^marker .*\n/gm, "");

/** Says whether the action has changed the run. */
async function act(user, kind, action) {
  const before = await user.look();
  await action(user);
  await user.app.idle();
  const after = await user.look();
  const changedNoCell = kind === DRAWING && before.frame && before.frame === after.frame;
  if (kind === HARMLESS || changedNoCell) expect(after.run).toBe(before.run);
  expect(after.end).toBeGreaterThanOrEqual(600n);
  return after.run !== before.run;
}

/** Undoing everything gives the start, and redoing gives the end. */
async function auditHistory(user, start) {
  await user.shortcut("Escape", "Escape");
  const end = (await user.look()).run;
  let undone = 0;
  for (; await user.app.button("Undo").isEnabled(); undone++) await user.press("Control+z");
  expect(withoutMarkers((await user.look()).run)).toBe(withoutMarkers(start));
  await user.press(...Array(undone).fill("Control+Shift+z"));
  expect((await user.look()).run).toBe(end);
}

/** A reload, or a new visit, gives the same run. */
async function auditReload(user) {
  const { app, page } = user;
  await user.pause();
  const state = async () => ({
    ...(await user.look()),
    loop: await page
      .locator(".handle:visible")
      .evaluateAll((ends) => ends.map(({ value }) => value)),
  });
  const faulty = page.locator("textarea[aria-invalid=true]");
  const typed = (await faulty.count()) ? await faulty.inputValue() : undefined;
  const before = await state();
  await app.reload();
  expect(await state()).toEqual(before);
  if (typed) await expect(faulty).toHaveValue(typed);
}

/** What is shown is what is saved: the file, opened elsewhere, gives the same picture. */
async function auditPicture(user, elsewhere) {
  const { app, page } = user;
  await user.pause();
  const saved = await app.download("Save world");
  expect(saved.name).toContain(`-${await app.step.inputValue()}.`);
  expect((await app.savedRecording()).replace(/^(playhead|end) .*\n/gm, "")).toBe(
    (await user.look()).run,
  );
  if (await page.locator(".panel:visible").count()) await app.button("Close").click();
  await user.shortcut("0");
  await elsewhere.open(saved.path);
  await expect.poll(async () => (await app.picture()) === (await elsewhere.picture())).toBe(true);
}

test.use({ hasTouch: true });
test.describe.configure({ mode: "parallel" });

for (const seed of SEEDS) {
  test(`careless use loses nothing: seed ${seed}`, async ({ browser, context, newTab }) => {
    test.setTimeout(600_000);
    const app = await newTab({ prepare: watchStage });
    app.page.setDefaultTimeout(15_000);
    const elsewhere = await new Sandbox(await browser.newPage()).visit();
    const user = new User(app, seed, newTab, await context.newCDPSession(app.page));
    await app.open("world", WORLDS[seed % WORLDS.length]);
    let start = (await user.look()).run;
    let drawings = 0;

    for (let count = 1; count <= ACTIONS; count++) {
      const kind = user.pick([HARMLESS, HARMLESS, HARMLESS, DRAWING, DRAWING, DELIBERATE]);
      const [name, action] = user.pick(Object.entries(kind));
      const changed = await test.step(`${count}: ${name}`, () => act(user, kind, action));
      if (changed && kind === DRAWING) drawings += 1;
      if (count % AUDIT_EVERY > 0) continue;
      const audit = (count / AUDIT_EVERY) % 4;
      if (audit === 1) await auditPicture(user, elsewhere);
      else if (audit > 0) await auditHistory(user, start);
      else {
        await auditReload(user);
        start = (await user.look()).run;
      }
    }
    // A page that let nothing be drawn would pass all of the above.
    expect(drawings).toBeGreaterThan(5);
    await expect(await app.recentWork()).toContainText(["Open now"]);
    await elsewhere.page.close();
  });
}
