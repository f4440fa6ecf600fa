import { readFileSync } from "node:fs";
import { expect, soup, test } from "./helpers.js";

const DRAWN = "www/tests/fixtures/drawn.sandbox";
const AT_STEP_12 = readFileSync(DRAWN, "utf8").replace("end ", "playhead 12\nend ");
const LINK = readFileSync("www/tests/fixtures/link-1.txt", "utf8").trim();

async function askForLink(app) {
  await app.button("Other exports").click();
  await app.page.getByRole("button", { name: /^Copy link/ }).click();
}

test("a copied link opens the same run at the same step", async ({ app, page, newTab }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(DRAWN);
  await app.goTo(12);
  await askForLink(app);
  await expect(page.getByText("Link copied")).toBeVisible();
  const url = await page.evaluate(() => navigator.clipboard.readText());
  expect(url).toMatch(/\/some\/folder\/#run1=[\w-]+$/);
  await app.open("worlds/oneGrain.txt");

  const friend = await newTab({ url });
  await expect(friend.button("Play")).toBeVisible();
  expect(await friend.savedRecording()).toBe(AT_STEP_12);
});

test("a link of version 1 opens, also in an open tab", async ({ app, page }) => {
  await app.open("worlds/oneGrain.txt");
  await page.goto(`./${LINK}`);
  await expect(app.heading).toContainText("Two taps");
  expect(await app.savedRecording()).toBe(AT_STEP_12);
  await expect(await app.recentWork()).toHaveText([/Two taps/, /oneGrain/]);
});

test("a reload gives the work done since a link was followed", async ({ newTab }) => {
  const app = await newTab({ url: `./${LINK}` });
  await app.goTo(30);
  const work = await app.savedRecording();
  await app.reload();
  expect(await app.savedRecording()).toBe(work);
  await expect(await app.recentWork()).toHaveCount(1);
});

test("a bad link says what is wrong, and loses nothing", async ({ app, page }) => {
  await app.open("worlds/oneGrain.txt");
  await app.goTo(7);
  const links = [
    [LINK.slice(0, -3), "The link is cut off or damaged."],
    [`${LINK.slice(0, 60)}AAAA${LINK.slice(64)}`, "The link is cut off or damaged."],
    ["#run1=%%%", "The link is cut off or damaged."],
    ["#run1", "The link is cut off or damaged."],
    [LINK.replace("run1", "run2"), "It is of version 2"],
  ];
  for (const [link, message] of links) {
    await page.goto("about:blank");
    await app.visit(`./${link}`);
    await expect(app.alert).toContainText(message);
    await expect(app.heading).toContainText("oneGrain.txt");
    await expect(app.step).toHaveValue("7");
  }
});

test("a run too long for a link is offered as a replay", async ({ app, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("earlier"));
  await app.open("soup.dat", soup(512));
  await askForLink(app);
  await expect(app.alert).toContainText("too long for a link");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("earlier");
  expect((await app.download("Download the replay")).name).toBe("soup-replay.html");
});

/** As WebKit does, which allows a write only while a click is being handled. */
function refuseOutsideClicks() {
  for (const name of ["write", "writeText"]) {
    const write = Clipboard.prototype[name];
    Clipboard.prototype[name] = async function (data) {
      if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
      return write.call(this, data);
    };
  }
}

for (const [browser, prepare] of [
  ["wants the write inside the click", refuseOutsideClicks],
  ["has no clipboard items", () => delete window.ClipboardItem],
]) {
  test(`a link is copied in a browser that ${browser}`, async ({ newTab, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const app = await newTab({ prepare });
    await app.open("worlds/oneGrain.txt");
    await askForLink(app);
    await expect(app.page.getByText("Link copied")).toBeVisible();
    expect(await app.page.evaluate(() => navigator.clipboard.readText())).toContain("#run1=");
  });
}

function refuseAlways() {
  Clipboard.prototype.write = () => Promise.reject(new DOMException("", "NotAllowedError"));
}

for (const [trouble, prepare] of [
  ["missing", () => delete Navigator.prototype.clipboard],
  ["denied", refuseAlways],
]) {
  test(`with the clipboard ${trouble}, a link is shown unless too long`, async ({ newTab }) => {
    const app = await newTab({ prepare });
    await askForLink(app);
    await expect(app.page.getByLabel("Copy this link")).toHaveValue(/#run1=/);
    await app.page.keyboard.press("Escape");
    await app.open("soup.dat", soup(512));
    await askForLink(app);
    await expect(app.alert).toContainText("too long for a link");
  });
}
