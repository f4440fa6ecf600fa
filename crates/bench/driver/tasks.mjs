// How long the page's main thread is held.

/** @import { Page } from "@playwright/test" */

/** @param {Page} page */
export const idle = (page) => page.locator('main[aria-busy="false"]').waitFor();

/**
 * The longest task in milliseconds, and the most that any task had of the processor, which a busy
 * machine disturbs less. They come from a trace, which unlike the Long Tasks API has short tasks too.
 * @param {Page} page
 * @param {() => Promise<void>} perform
 */
export async function longestTask(page, perform) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  const began = performance.now();
  await perform();
  const elapsed = performance.now() - began;
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const main = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === "RunTask" && main.some((m) => m.pid === pid && m.tid === tid),
  );
  if (tasks.length === 0) throw new Error("The trace has no tasks.");
  const most = (key) => tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000;
  return { longest: most("dur"), computing: most("tdur"), elapsed };
}
