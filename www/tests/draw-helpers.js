// A world so small that its pictures fit on a line, and the means to draw in it.
import { expect } from "./helpers.js";

export const world = (picture, ...emitters) =>
  `${["4 6", emitters.length, ...emitters, ...picture.split("/")].join("\n")}\n`;
export const BLANK = "....../....../....../......";

/** Opens a world of 4 × 6 cells, and gives the means to point at them. */
export async function start(app, text = world(BLANK)) {
  await app.open("small.txt", text);
  const [box, canvas] = [await app.worldBox(), await app.canvas.boundingBox()];
  const at = ([col, row]) => ({
    x: canvas.x + box.x + ((col + 0.5) * box.width) / 6,
    y: canvas.y + box.y + ((row + 0.5) * box.height) / 4,
  });
  const { mouse, keyboard } = app.page;
  const move = (cell) => mouse.move(at(cell).x, at(cell).y);
  return {
    at,
    move,
    async drag(from, to = from) {
      await move(from);
      await mouse.down();
      await move(to);
      await mouse.up();
    },
    async press(...keys) {
      for (const key of keys) await keyboard.press(key);
    },
    shows: async (...expected) => expect(await app.savedWorld()).toBe(world(...expected)),
  };
}
