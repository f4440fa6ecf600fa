import { gzipSync } from "node:zlib";
import { expect, test } from "./helpers.js";

const GLIDER = "bo$2bo$3o!";
const RLE = `x = 3, y = 3\n${GLIDER}\n`;
const MAIL = "Found in a\n16x16 soup:\n> ```\n>  O\u200b\n>   O\n> OOO\n> ```\n";

/** The three ways in which text reaches the page. */
const WAYS = {
  opened: (app, text) => app.open("mail.txt", text),
  dropped: async (app, text) => {
    const dataTransfer = await app.page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "mail.txt"));
      return transfer;
    }, text);
    await app.page.dispatchEvent("h1", "drop", { dataTransfer });
  },
  pasted: async (app, text) => {
    await app.page.context().grantPermissions(["clipboard-write"]);
    await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await app.page.keyboard.press("ControlOrMeta+v");
  },
};

for (const [way, give] of Object.entries(WAYS)) {
  test(`a mail that is ${way} gives its pattern, and a cut-off one says so`, async ({ app }) => {
    const warning = app.page.getByRole("region", { name: "1 warning" });
    await give(app, MAIL);
    await expect(warning).toContainText("skipped the text above the pattern");
    expect(await app.savedWorld()).toContain(GLIDER);
    await give(app, RLE.slice(0, -6));
    await expect(warning).toContainText("cut off");
  });
}

test("gzip may have several members and padding, which alone fetch a library", async ({ app }) => {
  const requested = [];
  app.page.on("request", (request) => requested.push(request.url()));
  const fetched = async () => requested.some((url) => url.includes("gzip-members"));
  await app.open("plain.gz", gzipSync("3o!"));
  expect(await fetched()).toBe(false);
  const [top, rest] = [RLE.slice(0, 16), RLE.slice(16)].map((part) => gzipSync(part));
  const zeros = Buffer.alloc(512);
  for (const parts of [
    [top, rest],
    [gzipSync(RLE), zeros],
    [top, zeros, rest, Buffer.from("\n")],
  ]) {
    await app.open("blinker.rle", "3o!");
    await app.open("parts.gz", Buffer.concat(parts));
    expect(await app.savedWorld()).toContain(GLIDER);
  }
  expect(await fetched()).toBe(true);
});

test("a later member that is cut off, altered or too large is refused", async ({ app }) => {
  const [first, altered] = [gzipSync("#C\n"), gzipSync(RLE, { level: 0 })];
  altered[altered.indexOf("3o!")] = "2".charCodeAt(0);
  for (const second of [gzipSync(RLE).subarray(0, -3), altered]) {
    await app.open("blinker.rle", "3o!");
    await app.open("parts.gz", Buffer.concat([first, second]));
    await expect(app.alert).toContainText("The gzip file is cut off or damaged.");
  }
  await app.open("huge.gz", Buffer.concat(Array(257).fill(gzipSync(Buffer.alloc(2 ** 20, ".")))));
  await expect(app.alert).toContainText("more than the limit of 256 MiB");
});

test("a file that is no world is called what it seems to be", async ({ app }) => {
  const { text: replay } = await app.download("Export replay");
  for (const [contents, said] of [
    [await app.page.screenshot({ type: "png" }), "a PNG picture"],
    [await app.page.screenshot({ type: "jpeg" }), "a JPEG picture"],
    [await app.page.pdf(), "a PDF document"],
    ["{\\rtf1\\ansi\n1 1\\\n0\\\no}", "an RTF document; save it as plain text"],
    [replay.slice(0, 2000), "a replay that is cut off"],
  ]) {
    await app.open("mine.txt", contents);
    await expect(app.alert).toContainText(said);
  }
});
