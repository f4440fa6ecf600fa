// The engine works about a millisecond at a time. These turn that into short tasks, between which
// the browser paints and listens.

const TASK_MILLISECONDS = 8;

/**
 * Calls `work` until it is done or one task's time is spent.
 * @param {() => boolean} work does a slice and says whether all is done
 */
export function workBriefly(work) {
  const deadline = performance.now() + TASK_MILLISECONDS;
  while (!work()) {
    if (performance.now() >= deadline) return false;
  }
  return true;
}

/**
 * Calls `work` until it is done, over as many tasks as that takes.
 * @param {() => boolean} work
 */
export async function workUntilDone(work) {
  do await nextTask();
  while (!workBriefly(work));
}

/** For long work that is written with `await`: awaiting its result ends a task whose time is spent. */
export function breather() {
  let deadline = performance.now() + TASK_MILLISECONDS;
  return async () => {
    if (performance.now() < deadline) return;
    await nextTask();
    deadline = performance.now() + TASK_MILLISECONDS;
  };
}

/** Unlike a timer, a message has no least delay and is not slowed in a hidden tab. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
