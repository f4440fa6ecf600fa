// Someone who uses the page without care, and the means to look over their shoulder.
import { expect } from "../helpers.js";

/**
 * Runs in the page. Saving a recording would close menus and move the focus, and so hide the very
 * faults that are sought. This finds the player on the stage as the bindings hand it to the screen.
 */
export function watchStage() {
  const { register } = FinalizationRegistry.prototype;
  let stage;
  FinalizationRegistry.prototype.register = function (object, ...more) {
    if (!stage && "cellAt" in object) {
      stage = object;
      const { draw } = stage;
      stage.draw = (player) => {
        window.player = player;
        draw.call(stage, player);
      };
    }
    return register.call(this, object, ...more);
  };
}

export class User {
  #state;

  constructor(app, seed, newTab, touches) {
    Object.assign(this, { app, newTab, touches, page: app.page, mouse: app.page.mouse });
    this.#state = (seed * 2654435761) % 2147483647;
  }

  below(limit) {
    this.#state = (this.#state * 48271) % 2147483647;
    return Math.floor((this.#state / 2147483647) * limit);
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Keys are the page's only while no field has the focus. */
  async shortcut(...keys) {
    if (await this.page.locator(":is(textarea, select, input:read-write):focus").count()) {
      await this.app.canvas.focus();
    }
    await this.press(...keys);
  }

  /** A point on the world, clear of the messages above it and the bar below. */
  async spot() {
    const { x, y, width, height } = await this.app.canvas.boundingBox();
    const share = (from, to) => from + (this.below(1000) / 1000) * (to - from);
    return [x + share(0.25, 0.6) * width, y + share(0.35, 0.8) * height];
  }

  touch(type, ...points) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    return this.touches.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async openSource() {
    const source = this.page.getByLabel("World as text");
    if (!(await source.count())) await this.app.button("Source").click();
    await this.app.idle();
    return (await source.isVisible()) ? source : undefined;
  }

  async pause() {
    if (await this.app.button("Pause").count()) await this.app.button("Pause").click();
    await this.app.idle();
    await expect(this.app.button("Play")).toBeVisible();
  }

  /** The recording but for its end, which play moves, and what else there is to know of the stage. */
  look() {
    return this.page.evaluate(() => {
      const { player } = window;
      const isPaused = document.querySelector(".play").ariaLabel === "Play";
      const frame = () => {
        const writing = player.beginFrame();
        while (!writing.work());
        return new TextDecoder().decode(writing.take());
      };
      return {
        run: player.recording().replace(/^end .*\n/m, ""),
        frame: isPaused ? `${player.step} ${frame()}` : undefined,
        end: player.end,
      };
    });
  }
}
