// Sand under the Playground's rulebook, in cells a second beside the course's plain loop.
import { readFileSync } from "node:fs";
import { serveToChromium } from "./hosts.mjs";
import { watchPlay } from "./page.mjs";
import { duration, inTurns, times } from "./rounds.mjs";
import { idle } from "./tasks.mjs";

/** @import { Host } from "./hosts.mjs" */

const BUSY_CELLS = 1024 * 1024 * 200;
const PLAIN = "plain-sand 1024 1024 200";
/** A minute of play. */
const SCENE_STEPS = 3600;

/** @type {{ file: string, title: string, shelf?: string }[]} */
const gallery = JSON.parse(readFileSync("worlds/gallery.json", "utf8"));
const scenes = gallery.filter(({ shelf }) => shelf === "playground");

/** @param {{ time: number, words: string[] }} round */
const rate = ({ time, words }) => Number(words[0]) / time;

/**
 * @param {Host} host
 * @param {[string, string?][]} trials each with its file, if it takes one
 */
const rounds = (host, trials) => inTurns(trials.map((trial) => () => host.run(...trial)));

export const rulebooks = [
  {
    name: "Playground: a busy 1024² world",
    /** @param {Host[]} hosts */
    async *measure(hosts) {
      for (const host of hosts) {
        const trials = [[PLAIN], ["playground 1024 200"], ["resting-playground 1024 200"]];
        const [plain, busy, resting] = await rounds(host, trials);
        const over = (a, b) => `${duration(a.time)} over ${duration(b.time)}`;
        yield [
          host.name,
          times(plain.time / busy.time),
          "0.5×",
          `beside the plain loop: ${over(plain, busy)}`,
        ];
        yield [
          host.name,
          times(busy.time / resting.time),
          "20×",
          `at rest but for 1%: ${over(busy, resting)}`,
        ];
      }
    },
  },
  {
    name: "Playground: each scene's first minute, beside the plain loop",
    /** @param {Host[]} hosts */
    async *measure(hosts) {
      for (const host of hosts) {
        const trials = scenes.map(({ file }) => [`scene ${SCENE_STEPS}`, `worlds/${file}`]);
        const [plain, ...all] = await rounds(host, [[PLAIN], ...trials]);
        for (const [index, round] of all.entries()) {
          const from = `${scenes[index].title}: ${duration(round.time / SCENE_STEPS)} a step`;
          yield [host.name, times(rate(round) / (BUSY_CELLS / plain.time)), "2×", from];
        }
      }
    },
  },
  {
    name: "Playground: the slowest seek back through ten minutes",
    /** @param {Host[]} hosts */
    async *measure([, browser]) {
      for (const { file, title } of scenes) {
        yield [
          browser.name,
          duration(await browser.run("scene-seeks", `worlds/${file}`)),
          "",
          title,
        ];
      }
    },
  },
  {
    name: "Playground: steps, and frames drawn, in a second of play",
    /** @param {import("./main.mjs").Setting} setting */
    async *measure(_hosts, { site }) {
      const { name, page, url, close } = await serveToChromium(site());
      try {
        await page.goto(url);
        for (const { file, title } of scenes) {
          await idle(page);
          await page.locator("#picker").setInputFiles(`worlds/${file}`);
          await page.locator("#heading", { hasText: file }).waitFor();
          await page.getByLabel("Step").fill("1800");
          await page.getByLabel("Step").press("Enter");
          await idle(page);
          await page.getByRole("button", { name: "Play", exact: true }).click();
          const { steps, frames } = await page.evaluate(watchPlay, 5);
          yield [name, `${steps.toFixed(0)} and ${frames.toFixed(0)}`, "60 and 60", title];
        }
      } finally {
        await close();
      }
    },
  },
];
