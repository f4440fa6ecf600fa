// Takes the wrapping off what is opened, gzip or a live replay, and leaves text for the engine.
import { maxTextBytes } from "#engine";
import { checkExpansion, gunzip, unpack } from "../replay/packing.js";

/** A browser that saves a page again may quote, order and space its attributes differently. */
const CARRIED_RECORDING = /<script\s[^<>]{0,200}\bid=["']?sandbox-recording\b[^<>]{0,200}>([^<]*)/i;

/** @param {Blob} file */
export async function readFile(file) {
  if (file.size > maxTextBytes()) {
    throw new Error(`The file is larger than the limit of ${maxTextBytes() / 2 ** 20} MiB.`);
  }
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return unwrapReplay(await readText(file));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const plain = await gunzip(bytes, maxTextBytes()).catch((error) => {
    if (error instanceof RangeError) throw error;
    return gunzipMembers(bytes);
  });
  return unwrapReplay(await readText(plain));
}

/**
 * For what the browser's own decompressor refuses.
 * @param {Uint8Array} bytes
 */
async function gunzipMembers(bytes) {
  const { inflated } = await import("./gzip-members.js");
  const parts = [];
  let given = 0;
  try {
    for (const part of inflated(bytes)) {
      given += part.length;
      checkExpansion(given, maxTextBytes());
      parts.push(part);
    }
  } catch (error) {
    damaged("gzip file")(error);
  }
  return new Blob(parts);
}

/**
 * Reading drops the mark, but the course's own program trips over it.
 * @param {Blob} file
 */
export async function hasByteOrderMark(file) {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 3).arrayBuffer()));
  return /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/.test(start);
}

/**
 * The recording of a live replay, or any other text as it is. The page is only searched, never
 * parsed, so nothing in it can run or load.
 * @param {string} text
 */
export function unwrapReplay(text) {
  const packed = /^\s*</.test(text) ? CARRIED_RECORDING.exec(text)?.[1] : undefined;
  return packed === undefined ? text : unpackText(packed, "replay");
}

/**
 * @param {string} base64
 * @param {string} carrier what it came in, for the message if it is damaged
 */
export async function unpackText(base64, carrier) {
  return readText(await unpack(base64, maxTextBytes()).catch(damaged(carrier)));
}

/**
 * Browsers word such a fault each in their own way, and for programmers.
 * @param {string} carrier
 * @returns {(error: unknown) => never}
 */
function damaged(carrier) {
  return (error) => {
    throw error instanceof RangeError ? error : new Error(`The ${carrier} is cut off or damaged.`);
  };
}

/**
 * Unlike `Blob.text`, a FileReader follows a UTF-16 byte-order mark.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function readText(file) {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
  });
}
