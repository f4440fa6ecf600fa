// Timing rivals in turn, so that a slow spell of the machine falls on all of them.

const MOST_ROUNDS = 5;
const FEWEST_ROUNDS = 3;
/** Work that has taken this long gets only the fewest rounds. */
const PATIENCE_MILLISECONDS = 20_000;

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/**
 * Runs each rival several times. Its answer is words, of which the first is its milliseconds.
 * @param {(() => Promise<string> | string)[]} rivals
 * @returns {Promise<{ time: number, words: string[], least: number }[]>} the answer of each one's
 *   median round, and the time of its best
 */
export async function inTurns(rivals, mostRounds = MOST_ROUNDS) {
  const rounds = [];
  const began = performance.now();
  const isEnough = () =>
    rounds.length === FEWEST_ROUNDS && performance.now() - began > PATIENCE_MILLISECONDS;
  while (rounds.length < mostRounds && !isEnough()) {
    const round = [];
    for (const rival of rivals) round.push((await rival()).split(" "));
    rounds.push(round.map(([time, ...words]) => ({ time: Number(time), words })));
  }
  return rivals.map((_, index) => {
    const answers = rounds.map((round) => round[index]);
    const all = answers.map(({ time }) => time);
    return { ...answers[all.indexOf(median(all))], least: Math.min(...all) };
  });
}

/** @param {number} milliseconds */
export const duration = (milliseconds) => `${Number(Number(milliseconds).toPrecision(3))} ms`;

/** @param {number} ratio */
export const times = (ratio) => `${ratio.toPrecision(3)}×`;
