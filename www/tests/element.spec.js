import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, expectAccessible, Sandbox, watchMemories } from "./helpers.js";
import { test } from "./host.js";
import { ELEMENT_BUDGET } from "./sizes.js";

const DRAWN = readFileSync("www/tests/fixtures/drawn.sandbox", "utf8");
const LINK = readFileSync("www/tests/fixtures/link-1.txt", "utf8").trim();
const TEN = [
  "hourglass.txt",
  "volcano.txt",
  "oscillators.dat",
  "gosperGun.rle",
  "snowCrystal.rle",
  "brainstorm.rle",
  "bugRace.rle",
  "footprint.rle",
  "exclusiveOr.rle",
  "kleinBottle.rle",
];
const WORLDS = Object.fromEntries(TEN.map((name) => [name, readFileSync(`worlds/${name}`)]));
const GRID = "<style>main{display:grid;grid-template-columns:repeat(4,1fr);gap:8px}</style>";
const FAR = '<div style="height:300vh"></div>';

const tag = (attributes, text = "") => `<sandbox-player ${attributes}>${text}</sandbox-player>`;
const playerAt = (page, index = 0) => page.locator("sandbox-player").nth(index);
const stepOf = (player) => player.evaluate((element) => element.step);
const buttonOf = (player, name) => player.getByRole("button", { name, exact: true });
const timelineOf = (player) => player.getByRole("slider", { name: "Timeline" });
const pictureOf = (player) =>
  player
    .locator("canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());
const frames = (page, count) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** Gives a function that counts the engines' memories which a collection leaves. */
async function watchEngines(page) {
  await page.addInitScript(watchMemories);
  return async () => {
    await page.requestGC();
    return page.evaluate(() => globalThis.memories.filter((memory) => memory.deref()).length);
  };
}

test("ten automata share a page, two are driven, and all let go when removed", async ({
  page,
  host,
}) => {
  const engines = await watchEngines(page);
  await host(GRID + TEN.map((name) => tag(`src="${name}"`)).join(""), WORLDS);
  await expect(timelineOf(page)).toHaveCount(10);
  await expect(page.getByRole("alert")).toHaveCount(0);
  const players = await page.locator("sandbox-player").all();
  const before = await Promise.all(players.map(pictureOf));
  expect(new Set(before).size).toBe(10);
  await expectAccessible(page);

  await buttonOf(players[0], "Play").click();
  await players[3].evaluate((gun) => gun.seek(10n ** 18n));
  await expect.poll(() => stepOf(players[0])).toBeGreaterThan(10);
  await players[0].evaluate((hourglass) => hourglass.pause());
  await expect(buttonOf(players[0], "Play")).toBeVisible();
  expect(await stepOf(players[3])).toBe(10n ** 18n);
  const changed = (await Promise.all(players.map(pictureOf))).map((it, at) => it !== before[at]);
  expect(changed).toEqual(TEN.map((_, at) => at === 0 || at === 3));

  for (const player of players) await player.evaluate((element) => element.play());
  for (const player of players) await expect.poll(() => stepOf(player)).toBeGreaterThan(2);
  expect(await engines()).toBe(10);
  // The host may well keep its references.
  await page.evaluate(() => {
    globalThis.kept = [...document.querySelectorAll("sandbox-player")];
    for (const element of globalThis.kept) element.remove();
  });
  await expect.poll(engines).toBe(0);
});

test("with a course world, or its recording, it is within its budget", async ({ page, host }) => {
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await host(tag('src="hourglass.txt" autoplay speed="max"') + tag("", DRAWN), WORLDS);
  await expect.poll(() => stepOf(playerAt(page))).toBe(600);
  await playerAt(page, 1).evaluate((element) => element.seek(100));
  await expect(page.getByRole("alert")).toHaveCount(0);
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(Math.max(...sizes)).toBeGreaterThan(50_000);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(ELEMENT_BUDGET);
});

test("a pattern is found by its name, in the library that comes with the rest", async ({
  page,
  host,
}) => {
  await host(GRID + tag("", "Glider") + tag("", "Gosper"), WORLDS);
  await expect(timelineOf(playerAt(page))).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("the pattern library has Gosper glider gun");
});

test("it fetches nothing until it is seen, and rests while it is not", async ({ page, host }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await host(FAR + tag('src="hourglass.txt" autoplay loop'), WORLDS);
  const player = playerAt(page);
  await frames(page, 20);
  expect(fetched.filter((url) => /wasm|hourglass/.test(url))).toEqual([]);
  await player.scrollIntoViewIfNeeded();
  await expect.poll(() => stepOf(player)).toBeGreaterThan(5);

  await page.evaluate(() => scrollTo(0, 0));
  await frames(page, 5);
  const resting = await stepOf(player);
  await frames(page, 30);
  expect(await stepOf(player)).toBe(resting);
  await player.scrollIntoViewIfNeeded();
  await expect.poll(() => stepOf(player)).toBeGreaterThan(resting);
});

test("a long page keeps few engines, and each player its step", async ({ page, host }) => {
  const engines = await watchEngines(page);
  await host(tag('src="hourglass.txt"').repeat(30), WORLDS);
  await playerAt(page).evaluate((element) => element.seek(77));
  for (const player of await page.locator("sandbox-player").all()) {
    await player.scrollIntoViewIfNeeded();
    await expect(timelineOf(player)).toBeVisible();
  }
  await expect.poll(engines).toBeLessThanOrEqual(24);
  await playerAt(page).scrollIntoViewIfNeeded();
  await expect(timelineOf(playerAt(page))).toHaveValue("77");
});

test("autoplay waits for those who want no motion", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await host(tag("autoplay", "Glider"));
  await expect(timelineOf(page)).toBeVisible();
  await frames(page, 20);
  expect(await stepOf(playerAt(page))).toBe(0);
  await playerAt(page).locator("canvas").first().click();
  await expect.poll(() => stepOf(playerAt(page))).toBeGreaterThan(0);
});

test("it stops at its end unless it loops, and begins at its step", async ({ page, host }) => {
  const [once, looping] = ["", "loop"].map((it) =>
    tag(`autoplay speed="250" step="110" ${it}`, DRAWN),
  );
  await host(GRID + once + looping + tag('step="1e4" autoplay speed="1"', "Acorn"));
  await expect.poll(() => stepOf(playerAt(page))).toBe(120);
  await expect(buttonOf(playerAt(page), "Play")).toBeVisible();
  await expect.poll(() => stepOf(playerAt(page, 1)), { intervals: [30] }).toBeLessThan(100);
  await expect(buttonOf(playerAt(page, 1), "Pause")).toBeVisible();
  await expect(timelineOf(playerAt(page, 2))).toHaveValue(/^100[0-2][1-9]$/);
  await timelineOf(playerAt(page, 1)).fill("7");
  await expect(buttonOf(playerAt(page, 1), "Play")).toBeVisible();
  expect(await stepOf(playerAt(page, 1))).toBe(7);
});

test("a run looks the same as indented text, a link, a packed file or a replay", async ({
  page,
  host,
}) => {
  const app = await new Sandbox(page).visit();
  await app.open("drawn.sandbox", DRAWN);
  const files = {
    "run.gz": gzipSync(DRAWN),
    "a replay.html": (await app.download("Export replay")).text,
  };
  const sources = [`src="${LINK}"`, 'src="run.gz"', 'src="a replay.html"'];
  const indented = tag('step="40"', `\n${DRAWN}`.replaceAll("\n", "\n    "));
  await host(GRID + indented + sources.map((src) => tag(`${src} step="40"`)).join(""), files);
  const players = await page.locator("sandbox-player").all();
  for (const player of players) await expect(timelineOf(player)).toHaveValue("40");
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  expect(new Set(await Promise.all(players.map(pictureOf))).size).toBe(1);
});

test("a script may give the text, the step and the order to play in any order", async ({
  page,
  host,
}) => {
  await host(
    `${GRID}${tag("", "Glider")}<script>document.querySelector("sandbox-player").step = 40</script>`,
  );
  const player = playerAt(page);
  await expect(timelineOf(player)).toHaveValue("40");
  const steps = await player.evaluate(async (element) => {
    await element.seek(5000);
    await element.seek(90);
    element.textContent = "Glider";
    element.parentNode.append(element);
    await new Promise(requestAnimationFrame);
    return element.step;
  });
  expect(steps).toBe(90);
  await expect(timelineOf(player)).toHaveAttribute("max", "5600");

  await player.evaluate((element) => {
    element.innerHTML = "2 1<br>0<br>o<br>.";
    element.seek(300);
    element.play();
  });
  await expect(timelineOf(player)).toHaveValue(/^3[1-9]\d$/);
  await player.evaluate((element) => {
    element.textContent = "Blinker";
    element.toggleAttribute("autoplay");
  });
  await expect(timelineOf(player)).toHaveValue(/^([5-9]|1\d)\d$/);
  await player.evaluate((element) => element.toggleAttribute("autoplay"));
  await expect(buttonOf(player, "Play")).toBeVisible();
});

test("it keeps its looks in another document", async ({ page, host }) => {
  await host(`${tag("", "Glider")}<iframe title="Other" srcdoc="<p>Other"></iframe>`);
  await expect(timelineOf(page)).toBeVisible();
  await playerAt(page).evaluate((element) => window[0].document.body.append(element));
  const moved = page.frameLocator("iframe").locator("sandbox-player");
  expect((await buttonOf(moved, "Play").boundingBox()).width).toBeLessThan(50);
  await expect(timelineOf(moved)).toBeAttached();
});

test("the host keeps its styles, keys and scrolling", async ({ page, host }) => {
  const style = "<style>body{font:40px cursive;letter-spacing:9px}button{width:300px}</style>";
  await host(`${style}${GRID}${tag("", "Glider").repeat(2)}<input aria-label="Own">${FAR}`);
  await expect(timelineOf(page)).toHaveCount(2);
  expect(
    await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length),
  ).toBe(2);
  expect((await buttonOf(playerAt(page), "Play").boundingBox()).width).toBeLessThan(50);
  await expect(playerAt(page).locator(".position")).toHaveCSS("letter-spacing", "normal");

  await page.getByLabel("Own").pressSequentially(". ,");
  await expect(page.getByLabel("Own")).toHaveValue(". ,");
  await playerAt(page, 1).locator("canvas").first().focus();
  for (const key of [".", "ArrowRight", "Shift+F"]) await page.keyboard.press(key);
  expect([await stepOf(playerAt(page)), await stepOf(playerAt(page, 1))]).toEqual([0, 11]);
  await page.keyboard.press("Space");
  await expect(buttonOf(playerAt(page, 1), "Pause")).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await playerAt(page).hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
});

test("a fault stays in its box", async ({ page, host }) => {
  const tags = [
    tag('src="missing.txt" autoplay'),
    tag("", "2 2\n0\n.&lt;\n.."),
    tag('src="#run1=AAAA"'),
    tag(""),
    tag('speed="fast"', "Glider"),
    tag('step="-4"', "Glider"),
    tag("autoplay", "Glider"),
  ];
  await host(GRID + tags.join(""));
  await expect(page.getByRole("alert")).toContainText([
    "404 for missing.txt",
    "Line 3, column 2: unknown character",
    "cut off or damaged",
    "no src",
    'found "fast"',
    "A step is a whole number",
  ]);
  await expect(buttonOf(playerAt(page), "Play")).toBeVisible();
  await expect.poll(() => stepOf(playerAt(page, 6))).toBeGreaterThan(5);
  await playerAt(page).evaluate((element) => element.setAttribute("src", "data:,Blinker"));
  await expect.poll(() => stepOf(playerAt(page))).toBeGreaterThan(5);
  await expect(playerAt(page).getByRole("alert")).toHaveCount(0);
});

test("so does a crash, and Play starts that player again", async ({ page, host }) => {
  await host(GRID + tag("autoplay loop", "Glider").repeat(2));
  await expect(timelineOf(page)).toHaveCount(2);
  const canvas = playerAt(page).locator("canvas").first();
  await canvas.evaluate((canvas) => {
    // Drawing calls this from inside the engine.
    Object.defineProperty(canvas, "width", {
      set() {
        throw new WebAssembly.RuntimeError("unreachable");
      },
    });
    canvas.getRootNode().host.style.height = "100px";
  });
  await expect(playerAt(page).getByRole("alert")).toContainText("The engine has stopped");
  const then = await stepOf(playerAt(page, 1));
  await expect.poll(() => stepOf(playerAt(page, 1))).not.toBe(then);
  await buttonOf(playerAt(page), "Play").click();
  await expect.poll(() => stepOf(playerAt(page))).toBeGreaterThan(5);
});

test("it keeps its step when it is moved, and opens there in the app", async ({ page, host }) => {
  await host(tag("", DRAWN));
  await playerAt(page).evaluate(async (element) => {
    await element.seek(12);
    document.querySelector("h1").before(element);
  });
  await expect(timelineOf(page)).toHaveValue("12");
  const opened = page.context().waitForEvent("page");
  await buttonOf(playerAt(page), "Open in Sandbox").dblclick();
  const app = new Sandbox(await opened);
  await expect(app.heading).toContainText("Two taps");
  expect(await app.savedRecording()).toBe(DRAWN.replace("end ", "playhead 12\nend "));
  expect(page.context().pages()).toHaveLength(2);
});

test("the npm package has it, and links to the app only if told where", async ({
  page,
  host,
  baseURL,
}) => {
  const script = new URL("/npm/sandbox-player.js", baseURL).href;
  await host(GRID + tag("autoplay", "Glider") + tag(`app="${baseURL}"`, DRAWN), {}, script);
  await expect.poll(() => stepOf(playerAt(page))).toBeGreaterThan(5);
  await expect(buttonOf(playerAt(page), "Open in Sandbox")).toHaveCount(0);
  await expect(buttonOf(playerAt(page, 1), "Open in Sandbox")).toBeVisible();
});
