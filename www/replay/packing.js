// How live replays and links carry bytes: gzipped, then in base64.

/** A decompressor expands all that it is handed at once, up to a thousandfold. */
const SIP_BYTES = 4096;

/**
 * @param {BlobPart} data
 * @returns {Promise<string>}
 */
export async function pack(data) {
  const stream = new Blob([data]).stream().pipeThrough(new CompressionStream("gzip"));
  const reader = new FileReader();
  reader.readAsDataURL(await new Response(stream).blob());
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.onerror = () => reject(reader.error);
  });
}

/**
 * Undoes `pack`. Throws a RangeError past `limit` bytes, and something else on damaged data.
 * @param {string} base64
 * @param {number} [limit]
 */
export async function unpack(base64, limit = Infinity) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return gunzip(bytes, limit);
}

/**
 * Decompresses, and stops with a RangeError as soon as that has given more than `limit` bytes.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {number} limit
 */
export async function gunzip(bytes, limit) {
  let [taken, given] = [0, 0];
  /** @type {BlobPart[]} */
  const parts = [];
  const source = new ReadableStream({
    pull(controller) {
      if (taken >= bytes.length) return controller.close();
      controller.enqueue(bytes.subarray(taken, taken + SIP_BYTES));
      taken += SIP_BYTES;
    },
  });
  const sink = new WritableStream({
    write(part) {
      given += part.length;
      checkExpansion(given, limit);
      parts.push(part);
    },
  });
  await source.pipeThrough(new DecompressionStream("gzip")).pipeTo(sink);
  return new Blob(parts);
}

/**
 * @param {number} bytes
 * @param {number} limit
 */
export function checkExpansion(bytes, limit) {
  if (bytes > limit) {
    throw new RangeError(`It expands to more than the limit of ${limit / 2 ** 20} MiB.`);
  }
}
