// What the tests of Life share.

export const GLIDER = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!";

export const alive = (app) => app.page.locator('.counts [data-of="alive"] b');
export const note = (app) => app.page.locator(".readout").getByRole("status");

/** The cells of RLE, without its notes, position and header. */
export const cellsOfRle = (text) => text.replace(/^[#x].*$/gm, "").replace(/\s/g, "");

export async function paste(app, text) {
  await app.canvas.evaluate((canvas, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const init = { clipboardData, bubbles: true, cancelable: true };
    canvas.dispatchEvent(new ClipboardEvent("paste", init));
  }, text);
  await app.idle();
}

export async function changeRule(app, { rule, grid, rows, cols }) {
  const { page } = app;
  await app.button("Rule and grid").click();
  if (rule) await page.getByLabel("Rule", { exact: true }).fill(rule);
  if (grid) await page.getByRole("radio", { name: grid }).check();
  if (rows) await page.getByLabel("Rows", { exact: true }).fill(`${rows}`);
  if (cols) await page.getByLabel("Columns", { exact: true }).fill(`${cols}`);
  await app.button("Apply").click();
}

/** The box around the pixels of live cells, as shares of the canvas; nothing if there are none. */
export function liveBox(app) {
  return app.canvas.evaluate((canvas) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    const box = { left: 1, top: 1, right: 0, bottom: 0 };
    for (let pixel = 0; pixel < width * height; pixel++) {
      // In the light theme only live cells are dark.
      if (data[4 * pixel] > 100 || data[4 * pixel + 3] === 0) continue;
      const [x, y] = [(pixel % width) / width, Math.floor(pixel / width) / height];
      [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
      [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
    }
    return box.left <= box.right ? box : undefined;
  });
}
