// Gzip as tools really write it: several members, and padding after any of them. Browsers refuse
// both, so this is fetched when one has.
import {
  Z_NO_FLUSH,
  Z_OK,
  Z_STREAM_END,
  ZStream,
  zlibInflate,
  zlibInflateInit2,
  zlibInflateReset,
} from "pako";

/** The largest window, and 16 for a gzip header and checksum. */
const GZIP = 15 + 16;
const PART_BYTES = 2 ** 20;
const PADDING = [0x00, 0x1a, 0x0d, 0x0a, 0x20];

/**
 * The contents of every member, a part at a time. Throws on damaged data.
 * @param {Uint8Array} bytes
 */
export function* inflated(bytes) {
  const stream = Object.assign(new ZStream(), { input: bytes, output: new Uint8Array(PART_BYTES) });
  zlibInflateInit2(stream, GZIP);
  for (;;) {
    stream.avail_in = bytes.length - stream.next_in;
    [stream.next_out, stream.avail_out] = [0, PART_BYTES];
    const status = zlibInflate(stream, Z_NO_FLUSH);
    if (status !== Z_OK && status !== Z_STREAM_END) throw new Error(stream.msg);
    yield stream.output.slice(0, stream.next_out);
    if (status === Z_STREAM_END) {
      while (PADDING.includes(bytes[stream.next_in])) stream.next_in++;
      if (stream.next_in === bytes.length) return;
      zlibInflateReset(stream);
    }
  }
}
