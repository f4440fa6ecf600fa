// Figures that have no peer: what a seek costs, and what a state takes.

/** @import { Host } from "./hosts.mjs" */

export const seeks = {
  name: "Seek in 100,000 steps of sand 1024²",
  /** @param {Host[]} hosts */
  async *measure([, browser]) {
    const answer = await browser.run("seeks 1024 100000");
    const [run, seek, bytes] = answer.split(" ").map(Number);
    const times = `95th percentile ${seek.toFixed(1)} ms, from the start ${run.toFixed(0)} ms`;
    const memory = `checkpoints ${(bytes / 2 ** 20).toFixed(0)} MiB`;
    yield [browser.name, `1/${(run / seek).toFixed(0)}`, "1/300", `${times}, ${memory}`];
  },
};

export const memory = {
  name: "Memory of a state, 4096²",
  /** @param {Host[]} hosts */
  async *measure([native]) {
    for (const [kind, goal] of Object.entries({ sand: 4, playground: 10, life: 2 })) {
      const bits = Number(await native.run(`bits ${kind} 4096`));
      yield [native.name, `${bits.toFixed(2)} bits a cell`, `${goal}`, kind];
    }
  },
};
