import { createServer } from "node:http";
import { expect, test } from "./helpers.js";

const MARKUP = `</script></title><img src=injected> "a" 'b' $& $' @@engine@@ <!-- &amp;`;
const CONTROLS = "\u202eevil\u2066 \x1b[31mred";
const TEXT = `${MARKUP} ${CONTROLS}`;

/** Text in the page, exactly, and no element made of it. */
async function expectLiteral(page, selector, text = TEXT) {
  await expect.poll(() => page.locator(selector).first().textContent()).toContain(text);
  await expect(page.locator("img[src=injected]")).toHaveCount(0);
}

test("a title, an author, comments and a marker stay text everywhere", async ({
  app,
  page,
  context,
  baseURL,
  openOffline,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await app.reload();
  await app.open("a.rle", `#N ${TEXT}\n#O ${TEXT}\n#C ${TEXT}\nx = 3, y = 1\n3o!`);
  for (const key of ["m", "m"]) await page.keyboard.press(key);
  await page.getByLabel("Name of the marker at 0").fill(TEXT);
  await page.keyboard.press("Enter");
  await app.reload();

  const { path } = await app.download("Export replay");
  const live = await openOffline(path);
  await live.idle();
  await app.open(path);
  for (const shown of [app, live]) {
    // The browser takes control characters out of a tab's title.
    expect(await shown.page.title()).toContain(MARKUP);
    await expectLiteral(shown.page, "#heading b");
    await expectLiteral(shown.page, ".pin");
    await expectLiteral(shown.page, ".readout");
    await shown.button("About this pattern").click();
    await expectLiteral(shown.page, "dialog dd:nth-of-type(2)");
    await expectLiteral(shown.page, "dialog p");
    await shown.page.keyboard.press("Escape");
  }

  const plain = await openOffline((await app.download("Other exports", /^Plain replay/)).path);
  expect(await plain.page.title()).toContain(MARKUP);
  await expectLiteral(plain.page, "h1", MARKUP);

  await app.recentWork();
  await expectLiteral(page, ".recent b");
  expect(requests).toContain(baseURL);
  expect(requests.filter((url) => !url.startsWith(baseURL) && !/^(blob|data):/.test(url))).toEqual(
    [],
  );
});

test("a file's name and its bad line stay text", async ({ app, page }) => {
  await app.open(TEXT, "1 2\n0\no.\n");
  await expectLiteral(page, "#heading b");
  await app.open(TEXT, "1 9\n0\n<b>$&</b>\n");
  await expectLiteral(page, "[role=alert] strong");
  await expectLiteral(page, "[role=alert] pre", "<b>$&</b>");
});

test("the policy lets the page reach no other origin", async ({ page }) => {
  const other = createServer((_, response) => response.end());
  await new Promise((listening) => other.listen(0, "127.0.0.1", listening));
  const url = `http://127.0.0.1:${other.address().port}/`;
  const reaches = () =>
    page.evaluate((url) => fetch(url, { mode: "no-cors" }).then(Boolean, () => false), url);
  await page.goto("icon.svg");
  expect(await reaches()).toBe(true);
  await page.goto("./");
  expect(await reaches()).toBe(false);
  other.close();
});
