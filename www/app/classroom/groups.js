// Counting and grouping.

/** @type {(some: number, all: number) => boolean} */
export const isMost = (some, all) => 2 * some > all;

/**
 * @template T
 * @param {Map<string, T[]>} groups
 * @param {string} key
 * @param {T} item
 */
export function addTo(groups, key, item) {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/**
 * How many of the lists each name is in.
 * @param {string[][]} lists
 */
export function countHolders(lists) {
  /** @type {Map<string, number>} */
  const holders = new Map();
  for (const name of lists.flatMap((names) => [...new Set(names)]))
    holders.set(name, (holders.get(name) ?? 0) + 1);
  return holders;
}

/**
 * The names that are in more than one of the lists.
 * @param {string[][]} lists
 */
export function sharedNames(lists) {
  return new Set([...countHolders(lists)].flatMap(([name, count]) => (count > 1 ? name : [])));
}
