import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, Sandbox, test } from "./helpers.js";

const WORLD = "2 3\n1\n0 1 sand\no.~\n###\n";
const DRAWN = "www/tests/fixtures/drawn.sandbox";

test("an opened file waits at step 0 of 600, with its counts", async ({ app, page }) => {
  await app.open("tiny.txt", WORLD);
  await expect(app.button("Play")).toBeVisible();
  await expect(app.timeline).toHaveAttribute("aria-valuetext", "step 0 of 600");
  await expect(page.locator("#heading")).toHaveText("tiny.txt 2 × 3");
  await expect(page.locator(".counts")).toHaveText("sand 1 water 1");
});

test("a world keeps its emitters and a snapshot drops them", async ({ app }) => {
  await app.open("tiny.txt", WORLD);
  expect(await app.download("Save world")).toMatchObject({ name: "tiny-0.txt", text: WORLD });
  expect((await app.download("Other formats", "Snapshot")).text).toBe("2 3\n0\no.~\n###\n");
});

test("a file saved as UTF-16 with CRLF reads as the clean one", async ({ app }) => {
  await app.open("notepad.txt", Buffer.from(`\ufeff${WORLD.replaceAll("\n", "\r\n")}`, "utf16le"));
  expect(await app.savedWorld()).toBe(WORLD);
});

test("a gzipped file is known by its bytes, whatever its name", async ({ app }) => {
  await app.open("tiny.txt", gzipSync(WORLD));
  expect(await app.savedWorld()).toBe(WORLD);
  await app.open("cut.txt.gz", gzipSync(WORLD).subarray(0, -9));
  await expect(app.alert).toContainText("The gzip file is cut off or damaged.");
});

test("a gzipped file that expands past the limit is refused", async ({ app }) => {
  await app.open("huge.gz", gzipSync(Buffer.alloc(257 * 2 ** 20, "."), { level: 1 }));
  await expect(app.alert).toContainText("more than the limit of 256 MiB");
});

test("a recording goes out as a file and comes back at its step", async ({ app }) => {
  await app.open(DRAWN);
  await app.goTo(12);
  const frame = await app.savedWorld();
  const file = await app.download("Other formats", /^Recording/);
  expect(file.name).toBe("Two-taps.sandbox");
  expect(file.text).toBe(readFileSync(DRAWN, "utf8").replace("end ", "playhead 12\nend "));
  await app.open("tiny.txt", WORLD);
  await app.open(file.path);
  await expect(app.step).toHaveValue("12");
  expect(await app.savedWorld()).toBe(frame);
});

test("a live replay gives its recording back, and runs nothing", async ({ app, openOffline }) => {
  await app.open(DRAWN);
  const { path, text } = await app.download("Export replay");
  const replay = await openOffline(path);
  await replay.idle();
  const pages = {
    "exported.html": text,
    "saved-again.html": `<!-- saved from a browser -->\n${await replay.page.content()}`,
    "scripted.html": text.replace("<body>", "<body><script>throw new Error('ran')</script>"),
    "gzipped.html.gz": gzipSync(text),
  };
  for (const [name, contents] of Object.entries(pages)) {
    await app.open("tiny.txt", WORLD);
    await app.open(name, contents);
    expect(await app.savedRecording(), name).toBe(readFileSync(DRAWN, "utf8"));
  }
  await app.open("cut.html", text.slice(0, text.indexOf('id="sandbox-recording"') + 80));
  await expect(app.alert).toContainText("The replay is cut off or damaged.");
});

test("a file can be dropped anywhere", async ({ app, page }) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.txt"));
    return transfer;
  }, WORLD);
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await app.idle();
  expect(await app.savedWorld()).toBe(WORLD);
});

test("a world can be pasted", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), WORLD);
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.locator("#heading")).toContainText("2 × 3");
  expect(await app.savedWorld()).toBe(WORLD);
});

test("a bad file shows its line and caret, and the current world stays", async ({ app }) => {
  await app.open("tiny.txt", WORLD);
  await app.goTo(5);
  const before = await app.picture();
  await app.open("bad.txt", "2 3\n0\n...\n.?#\n");
  await expect(app.alert).toContainText("Line 4, column 2: unknown character");
  await expect(app.alert.locator("pre")).toHaveText(".?#");
  await expect(app.alert.locator("mark")).toHaveText("?");
  await expect(app.step).toHaveValue("5");
  expect(await app.picture()).toBe(before);

  await app.open("tiny.txt", WORLD);
  await expect(app.alert).toHaveCount(0);
});

test("warnings are listed until a clean file is opened", async ({ app, page }) => {
  const warnings = page.getByRole("region", { name: "1 warning" });
  await app.open("long.txt", "1 2\n0\no..\n");
  await expect(warnings).toContainText("Line 3");
  await app.open("tiny.txt", WORLD);
  await expect(warnings).toBeHidden();
});

test("the gallery loads only when opened, and leaves out broken files", async ({ app, page }) => {
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .flatMap(({ name }) => name.split("/worlds/")[1] ?? []),
    );
  expect(await fetched()).toEqual([]);
  await app.button("Worlds").click();
  const card = page.getByRole("button", { name: /^Hourglass/ });
  const painted = (canvas) =>
    canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3];
  await expect.poll(() => card.locator("canvas").evaluate(painted)).toBe(255);
  await expect(page.getByRole("dialog")).not.toContainText(/badDims|short\.txt|badChar/);
  await card.click();
  await expect(page.locator("#heading")).toContainText("Hourglass");
  await expect(app.button("Pause")).toBeVisible();
});

test("a file picked while the engine loads is opened", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await page.getByLabel("Open").setInputFiles("worlds/oneGrain.txt");
  release();
  await expect(page.locator("#heading")).toContainText("oneGrain.txt");
});

test("the page says when the engine does not load", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto("./");
  await expect(new Sandbox(page).alert).toContainText("the server answered 404");
});

test("the page says when the browser lacks SIMD", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto("./");
  await expect(new Sandbox(page).alert).toContainText("lacks WebAssembly SIMD");
});

test("the header's buttons fit in one row on a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  const first = await app.button("Worlds").boundingBox();
  const last = await app.button("Other exports").boundingBox();
  expect(last.y).toBe(first.y);
  expect(last.x + last.width).toBeLessThanOrEqual(360);
});
