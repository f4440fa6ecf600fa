// Files with their paths, from a picker or a drop, and names that tell them apart.

/** @typedef {{ file: File, path: string }} Entry */

/** A submission's folder also holds its source, its program and the system's own litter. */
const WORLD_FILE = /\.(txt|dat|html?|rle|cells|life?|mc|sandbox)(\.gz)?$/i;
const LITTER = /(^|\/)(\.|__MACOSX\/|node_modules\/|CMakeLists\.txt$|readme[^/]*$)/i;

const OUTPUT_NAME = /(^|[^a-z])(out|output|replay|result|final|theirs)([^a-z]|$)|\.html?$/i;

/**
 * Whether a file is named like something that a simulator wrote.
 * @param {File} file
 */
export const isOutput = ({ name }) => OUTPUT_NAME.test(name);

/** @param {Entry} entry */
export const folderOf = ({ path }) => path.slice(0, path.lastIndexOf("/") + 1);

/** @param {string} path of a file in a folder */
const isWanted = (path) => WORLD_FILE.test(path) && !LITTER.test(path);

/**
 * Empties the input, so that it reports the same file again after that has been edited.
 * @param {HTMLInputElement} input
 * @returns {Entry[]}
 */
export function pickedFiles(input) {
  const files = [...(input.files ?? [])];
  input.value = "";
  return files
    .filter(({ webkitRelativePath: path }) => !path || isWanted(path))
    .map((file) => ({ file, path: file.webkitRelativePath || file.name }));
}

/**
 * Must be called during the event, after which the transfer is empty.
 * @param {DataTransfer} transfer
 * @returns {Promise<Entry[]>}
 */
export async function droppedFiles(transfer) {
  const found = [...transfer.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return walk(entry, entry.name);
    return file ? [{ file, path: file.name }] : [];
  });
  return (await Promise.all(found)).flat();
}

/**
 * @param {FileSystemEntry} entry
 * @param {string} path
 * @returns {Promise<Entry[]>}
 */
async function walk(entry, path) {
  if (entry.isFile) {
    if (!isWanted(path)) return [];
    const source = /** @type {FileSystemFileEntry} */ (entry);
    return [{ file: await new Promise((done, fail) => source.file(done, fail)), path }];
  }
  if (LITTER.test(`${path}/`)) return [];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const entries = [];
  // A reader gives a folder's entries in batches, and then an empty one.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) return entries;
    for (const child of batch) entries.push(...(await walk(child, `${path}/${child.name}`)));
  }
}

/**
 * Sorts entries, and names each by the parts of its path that are not the same for all. A folder
 * that has a world is not shown again for each of its outputs.
 * @param {Entry[]} entries
 */
export function labelled(entries) {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const withWorlds = new Set(entries.filter(({ file }) => !isOutput(file)).map(folderOf));
  const isSpare = (/** @type {Entry} */ entry) =>
    isOutput(entry.file) && folderOf(entry) && withWorlds.has(folderOf(entry));
  const sorted = entries.filter((entry) => !isSpare(entry)).sort((a, b) => compare(a.path, b.path));
  const paths = sorted.map(({ path }) => path.split("/"));
  /** @param {number} at */
  const isShared = (at) =>
    paths.every((parts) => parts.length > 1 && parts.at(at) === paths[0].at(at));
  while (isShared(-1)) for (const parts of paths) parts.pop();
  while (isShared(0)) for (const parts of paths) parts.shift();
  const labels = paths.map((parts) => parts.join("/"));
  return sorted.map(({ file }, index) => {
    const label = labels[index];
    const first = labels.indexOf(label);
    return {
      file,
      label: first === labels.lastIndexOf(label) ? label : `${label} (${index - first + 1})`,
    };
  });
}
