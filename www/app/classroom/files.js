// Files with their paths, from a picker or a drop. None is left out here, so that each can be
// accounted for.

/** @typedef {{ file: File, path: string }} Entry a path that ends in `/` is a folder's */

/** These can hold thousands of files, none of them a submission. */
const NOT_ENTERED = /^(\.|node_modules$)/;

/**
 * @param {Blob | string} text
 * @param {string} name
 * @returns {Entry}
 */
export function entryOf(text, name) {
  return { file: new File([text], name), path: name };
}

/**
 * Empties the input, so that it reports the same file again after that has been edited.
 * @param {HTMLInputElement} input
 * @returns {Entry[]}
 */
export function pickedFiles(input) {
  const files = [...(input.files ?? [])];
  input.value = "";
  return files.map((file) => ({ file, path: file.webkitRelativePath || file.name }));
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
  const entries = (await Promise.all(found)).flat();
  return entries.every(({ path }) => path.endsWith("/")) ? [] : entries;
}

/**
 * A folder that is empty, or is not entered, is an entry itself.
 * @param {FileSystemEntry} entry
 * @param {string} path
 * @returns {Promise<Entry[]>}
 */
async function walk(entry, path) {
  if (entry.isFile) {
    const source = /** @type {FileSystemFileEntry} */ (entry);
    return [{ file: await new Promise((done, fail) => source.file(done, fail)), path }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const entries = [];
  // A reader gives a folder's entries in batches, and then an empty one.
  while (!NOT_ENTERED.test(entry.name)) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) break;
    for (const child of batch) entries.push(...(await walk(child, `${path}/${child.name}`)));
  }
  return entries.length > 0 ? entries : [{ file: new File([], entry.name), path: `${path}/` }];
}
