/** Work that brings something up to date. However often it is asked for meanwhile, it runs once more. */
export class Chore {
  #work;
  #isAskedFor = false;
  /** @type {Promise<void> | undefined} */
  #running;

  /** @param {() => Promise<void>} work */
  constructor(work) {
    this.#work = work;
  }

  get isRunning() {
    return this.#running !== undefined;
  }

  /** Ends when it is no longer asked for. */
  ask() {
    this.#isAskedFor = true;
    this.#running ??= this.#run();
    return this.#running;
  }

  async #run() {
    try {
      while (this.#isAskedFor) {
        this.#isAskedFor = false;
        await this.#work();
      }
    } finally {
      this.#running = undefined;
    }
  }
}
