// How a pattern and its `.rule` file find each other.
import { expect, test } from "./helpers.js";
import { cellsOfRle, changeRule, GLIDER } from "./life-helpers.js";

const SWAP = `@RULE Swap
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:permute
var a={0,1,2}
var b={a}
var c={a}
var d={a}
1,a,b,c,d,2
2,a,b,c,d,1
@NAMES
1 <b>tick
2 tock
`;
const PATTERN = "x = 3, y = 1, rule = Swap\nABB!\n";
const file = (name, text) => ({ name, mimeType: "", buffer: Buffer.from(text) });

async function expectSwapping(app) {
  await expect(app.heading).toContainText("Swap · unbounded");
  await expect(app.alert).toHaveCount(0);
  await app.goTo(1e9 + 1);
  expect(cellsOfRle((await app.savedWorld()).split("@RULE")[0])).toBe("B2A!");
}

for (const [when, open] of Object.entries({
  "in its own text": (app) => app.open("a.rle", PATTERN + SWAP),
  async "before it"(app) {
    await app.open("Swap.rule", SWAP);
    await app.open("a.rle", PATTERN);
  },
  async "with it"(app) {
    const files = [file("a.rle", PATTERN), file("Swap.rule", SWAP)];
    await app.page.getByLabel("Open").setInputFiles(files);
  },
  async "as a second download"(app) {
    const files = [file("a.rle", PATTERN), file("Swap (1).rule", SWAP)];
    await app.page.getByLabel("Open").setInputFiles(files);
  },
  async "from among the programs that made it"(app) {
    await app.open("a.rle", PATTERN);
    const files = [file("Swap.rule", SWAP), file("make.py", "pass"), file("README.txt", "Rules")];
    await app.page.getByLabel("Open", { exact: true }).setInputFiles(files);
  },
  async "after it"(app) {
    await app.open("a.rle", PATTERN);
    await expect(app.alert).toContainText("Swap.rule");
    await app.page.getByLabel("Open", { exact: true }).setInputFiles(file("Swap.rule", SWAP));
  },
  async "by the button that asks for it"(app) {
    await app.open("a.rle", PATTERN);
    await app.page.getByLabel("Open Swap.rule").setInputFiles(file("download.txt", SWAP));
  },
})) {
  test(`a pattern gets its table ${when}, and keeps it`, async ({ app }) => {
    await open(app);
    await expectSwapping(app);
    await app.reload();
    await expectSwapping(app);
  });
}

test("a replay and a saved RLE hold the table, whose names stay text", async ({
  app,
  newTab,
  openOffline,
}) => {
  await app.open("a.rle", PATTERN + SWAP);
  await expect(app.button("<b>tick")).toBeVisible();
  const replay = await openOffline((await app.download("Export replay")).path);
  await replay.goTo(1);
  await expect(replay.page.locator(".counts")).toContainText(/<b>tick\s*2/);
  const { path } = await app.download("Save world");
  const friend = await newTab();
  await friend.open("glider.rle", GLIDER);
  await friend.open(path);
  await expectSwapping(friend);
});

test("a table by itself becomes the open world's rule, until Undo", async ({ app }) => {
  await app.open("glider.rle", GLIDER);
  await app.open("Swap.rule", SWAP);
  await expect(app.heading).toContainText("Swap · unbounded");
  await app.button("Undo").click();
  await expect(app.heading).toContainText("B3/S23");
});

test("a fault in a table gets its line, and the open world stays", async ({ app, page }) => {
  await app.open("glider.rle", GLIDER);
  const broken = file("Swap.rule", SWAP.replace("2,a,b,c,d,1", "2,a,b,c,z,1"));
  for (const files of [[broken], [broken, file("a.rle", PATTERN)]]) {
    await page.getByLabel("Open", { exact: true }).setInputFiles(files);
    await expect(app.alert).toContainText(files.at(-1).name);
    await expect(app.alert).toContainText(/line 11.*"z"/is);
    await expect(app.heading).toContainText("B3/S23");
  }
});

test("a table that replaces later edits says so", async ({ app, page }) => {
  await app.open("glider.rle", GLIDER);
  await app.goTo(30);
  await changeRule(app, { rule: "HighLife" });
  await app.goTo(10);
  await app.open("Swap.rule", SWAP);
  await expect(page.locator(".done")).toContainText(/now Swap\. This replaced/);
});

test("the dialog knows the tables that have been opened", async ({ app, page }) => {
  await app.open("a.rle", "x = 3, y = 1\n3o!");
  const other = file("Other.rule", SWAP.replace("Swap", "Other"));
  await page.getByLabel("Open").setInputFiles([file("Swap.rule", SWAP), other]);
  await expect(page.getByText("2 rule tables are at hand")).toBeVisible();
  await app.button("Rule and grid").click();
  await page.getByLabel("Rule", { exact: true }).fill("swap");
  await expect(page.getByRole("dialog")).toContainText("Swap · ");
  await app.button("Apply").click();
  await app.goTo(1);
  expect(cellsOfRle((await app.savedWorld()).split("@RULE")[0])).toBe("3B!");
});

test("a long name that is asked for fits a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await app.open("a.rle", PATTERN.replace("Swap", `Turmite_${"1N10S11S30".repeat(4)}`));
  await expect(app.alert).toContainText("Turmite");
  expect(await app.alert.evaluate((card) => card.scrollWidth - card.clientWidth)).toBe(0);
});

test("states with long names leave room for the brush on a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await app.open(
    "a.rle",
    PATTERN + SWAP.replace("2 tock", "2 a state with a name that goes on and on"),
  );
  await expect(page.getByLabel("Brush size")).toBeInViewport({ ratio: 1 });
});

test("a file that is called LifeHistory does not stand in for that rule", async ({ app, page }) => {
  const table = file("LifeHistory.rule", SWAP.replace("Swap", "LifeHistory"));
  const marked = file("a.rle", "x = 6, y = 1, rule = LifeHistory\nACBDEF!");
  await page.getByLabel("Open").setInputFiles([marked, table]);
  await expect(app.heading).toContainText("LifeHistory");
  await app.button("Rule and grid").click();
  await app.idle();
  await page.getByRole("radio", { name: "Torus" }).check();
  await app.button("Apply").click();
  expect(cellsOfRle(await app.savedWorld())).toBe("ACBDEF!");
});
