// The page, unchanged, around an engine that has one more line in its registry.
import { readFile } from "node:fs/promises";
import { expect, expectAccessible, test } from "./helpers.js";

const [COLS, ROWS, STATES] = [6, 4, 100];
const START = Array.from({ length: ROWS * COLS }, (_, at) => (at + 90) % STATES);
const RECORDING = `sandbox recording 1
world cyclic ${COLS} ${ROWS} ${STATES}
cells A(${8 * ROWS})
edit 0 cells ${START.map((state, at) => `${at % COLS} ${Math.floor(at / COLS)} 1 ${state}`).join(" ")}
end 5
eof
`;

/** The rule and the colours once more, so that nothing is checked against itself. */
function after(steps, cells) {
  const at = (x, y) => cells[((y + ROWS) % ROWS) * COLS + ((x + COLS) % COLS)];
  const next = (state, index) => {
    const [x, y, successor] = [index % COLS, Math.floor(index / COLS), (state + 1) % STATES];
    const around = [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)];
    return around.includes(successor) ? successor : state;
  };
  return steps === 0 ? cells : after(steps - 1, cells.map(next));
}
const colour = (state) => (state ? [state, (state * 37) % 256, 255 - state] : [0xfd, 0xfb, 0xf6]);

async function expectCells(app, cells) {
  await expect.poll(() => app.cellColours(ROWS, COLS)).toEqual(cells.map(colour));
}

/** Opens the world, and draws state 77 in its second cell at step 2. Gives that frame. */
async function openAndDraw(app) {
  await app.open("hues.sandbox", RECORDING);
  await app.goTo(2);
  await expectCells(app, after(2, START));
  await app.button("Hue 77").click();
  const box = await app.worldBox();
  const position = { x: box.x + (1.5 * box.width) / COLS, y: box.y + box.height / ROWS / 2 };
  await app.canvas.click({ position });
  return after(2, START).with(1, 77);
}

test("it is played, drawn in, counted, saved and reopened", async ({ newTab }) => {
  const app = await newTab({ url: "/seam/" });
  const drawn = await openAndDraw(app);
  await expectCells(app, drawn);
  const count = (state) => drawn.filter((it) => it === state).length;
  const commonest = drawn.filter(Boolean).sort((a, b) => count(b) - count(a) || a - b)[0];
  await expect(app.page.locator(".counts")).toContainText(`hue ${commonest} ${count(commonest)}`);
  await expectAccessible(app.page);
  await app.goTo(4);
  await expectCells(app, after(2, drawn));

  await app.reload();
  await expectCells(app, after(2, drawn));
  await app.open("saved.sandbox", await app.savedWorld());
  await app.goTo(1);
  await expectCells(app, after(3, drawn));
});

test("it is exported in every form", async ({ newTab, openOffline }) => {
  const app = await newTab({ url: "/seam/" });
  const drawn = await openAndDraw(app);
  const live = await openOffline((await app.download("Export replay")).path);
  await live.idle();
  await live.goTo(5);
  await expectCells(live, after(3, drawn));

  const gif = await app.download("Other exports", /^Animated GIF/);
  expect((await readFile(gif.path)).includes(Buffer.from(colour(77)))).toBe(true);

  const { path } = await app.download("Other exports", /^Plain replay/);
  const plain = await openOffline(path);
  await plain.timeline.fill("2");
  await expectCells(plain, drawn);
  await app.open(path);
  await app.goTo(5);
  await expectCells(app, after(3, drawn));
});

test("Source shows it and follows what is typed", async ({ newTab }) => {
  const app = await newTab({ url: "/seam/" });
  await app.open("hues.sandbox", RECORDING);
  await app.page.keyboard.press("c");
  const text = app.page.getByLabel("World as text");
  await expect(text).toHaveValue(/world cyclic 6 4 100/);
  await text.fill((await text.inputValue()).replace("6 4 100", "6 4 120"));
  await expect(app.button("Hue 119")).toBeVisible();
});
