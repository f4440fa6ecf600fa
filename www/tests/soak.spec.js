// The same round of work, again and again, leaves no nodes or listeners behind. SANDBOX_MINUTES=30
// goes on for so long, prints what the page holds after each round, and judges its memory too.
import { expect, test, watchMemories } from "./helpers.js";
import { changeRule } from "./life-helpers.js";
import { shipped, showRules } from "./rule-helpers.js";

const MINUTES = Number(process.env.SANDBOX_MINUTES ?? 0);
/** Chromium keeps a text node for each entry in a field, to undo it, until it has a thousand. */
const TYPED_STEPS = 2;

async function play(app) {
  await app.button("Play").click();
  await app.page.waitForTimeout(MINUTES ? 3000 : 100);
  await app.button("Pause").click();
}

async function stroke({ page, canvas }) {
  const { x, y, width, height } = await canvas.boundingBox();
  await page.mouse.move(x + 0.45 * width, y + 0.4 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.55 * width, y + 0.5 * height, { steps: 3 });
  await page.mouse.up();
}

/** Opens a dialog or a panel, and closes it once it shows. */
const visit =
  (name, sign, closer = "Close") =>
  async (app) => {
    await app.button(name).click();
    await expect(app.page.locator(sign).first()).toBeVisible();
    await app.idle();
    await app.button(closer).click();
  };

const IN_ANY_WORLD = {
  play,
  seek: (app) => app.goTo(500),
  scrub: (app) => app.scrubTo(120),
  stroke,
  undo: (app) => app.button("Undo").click(),
  export: (app) => app.download("Export replay"),
  save: (app) => app.savedRecording(),
  graph: visit("Graph", ".u-over", "Graph"),
  worlds: visit("Worlds", ".card"),
  share: visit("Share", "dialog input"),
  async explain(app) {
    await app.button("Explain a cell").click();
    await app.canvas.click();
    await expect(app.page.getByRole("region", { name: "Explain" })).toContainText("row");
    await app.button("Close").click();
    await app.button("Brush").click();
  },
};

const ROUNDS = {
  "the course's sand and Life": {
    sand: (app) => app.open("worlds/hourglass.txt"),
    ...IN_ANY_WORLD,
    source: visit("Source", "textarea"),
    async compare(app) {
      await app.compareWith(await app.savedWorld());
      await app.button("Close").click();
    },
    async mistake(app) {
      await app.open("wrong.txt", "3 3\n0\n.?");
      await app.button("Dismiss").click();
    },
    life: (app) => app.open("acorn.rle", "Acorn"),
    rule: (app) => changeRule(app, { rule: "B36/S23" }),
    far: (app) => app.goTo(2000),
    census: visit("Census", ".species"),
  },
  "the Playground": {
    scene: (app) => app.open("worlds/volcano.txt"),
    material: (app) => app.button("Oil").click(),
    ...IN_ANY_WORLD,
    async rules(app) {
      const { write, editor } = await showRules(app);
      await write(shipped("playground").replace("1 in 6: become ember", "1 in 5: become ember"));
      await editor.press("ControlOrMeta+Enter");
      await app.idle();
      await app.button("Close").click();
    },
    later: (app) => app.goTo(MINUTES ? 3600 : 200),
  },
};

/** The least of a few counts, as a save that is under way holds listeners. */
async function holdings({ page }, session) {
  const counts = [];
  while (counts.length < 4) {
    await page.requestGC();
    counts.push(await session.send("Memory.getDOMCounters"));
  }
  const least = (key) => Math.min(...counts.map((it) => it[key]));
  return {
    nodes: least("nodes"),
    listeners: least("jsEventListeners"),
    scriptKiB: (await session.send("Runtime.getHeapUsage")).usedSize >> 10,
    engineKiB: await page.evaluate(() => globalThis.memories[0].deref().buffer.byteLength >> 10),
  };
}

test.describe.configure({ mode: "parallel" });

for (const [name, round] of Object.entries(ROUNDS)) {
  test(`a round of ${name} leaves nothing behind`, async ({ context, newTab }) => {
    test.setTimeout((MINUTES + 10) * 60_000);
    const app = await newTab({ prepare: watchMemories });
    app.page.setDefaultTimeout(15_000);
    const session = await context.newCDPSession(app.page);
    const held = [];
    const goRound = async () => {
      for (const [doing, act] of Object.entries(round)) {
        await test.step(doing, () => act(app));
        await app.idle();
      }
      held.push(await holdings(app, session));
      if (MINUTES) console.log(name, held.length, JSON.stringify(held.at(-1)));
    };
    const growth = (key) => held.at(-1)[key] - held.at(-2)[key];
    const hasGrown = () => growth("nodes") > TYPED_STEPS || growth("listeners") > 0;

    const deadline = Date.now() + MINUTES * 60_000;
    while (held.length < 2 || Date.now() < deadline) await goRound();
    // A leak shows in every round. The browser's caches also hold on to a closed panel now and then.
    for (let tries = 0; tries < 4 && hasGrown(); tries++) await goRound();
    expect(hasGrown(), JSON.stringify(held)).toBe(false);
    if (!MINUTES) return;
    const late = held.slice(held.length >> 1);
    expect(late.at(-1).scriptKiB / late[0].scriptKiB).toBeLessThan(1.2);
    // The engine's memory is a high-water mark, which rises when background work gets further than before.
    expect(new Set(late.map((it) => it.engineKiB)).size).toBeLessThan(2 + late.length / 10);
  });
}
