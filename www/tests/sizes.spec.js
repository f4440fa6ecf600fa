import { expect, test } from "./helpers.js";
import { FIRST_LOAD_BUDGET, firstLoad, hourglassReplayBytes, LIVE_REPLAY_BUDGET } from "./sizes.js";

test("the first load is within its budget", async ({ page, baseURL }) => {
  const { files, bytes } = await firstLoad(page, baseURL);
  // A measurement that missed the page or its engine would pass for the wrong reason.
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining([baseURL, expect.stringMatching(/\.wasm$/)]),
  );
  expect(bytes, JSON.stringify(files, null, 1)).toBeLessThanOrEqual(FIRST_LOAD_BUDGET);
});

test("the hourglass's live replay is within its budget", async ({ app }) => {
  expect(await hourglassReplayBytes(app.page)).toBeLessThanOrEqual(LIVE_REPLAY_BUDGET);
});
