// Moves a long text from a module's first piece to its rest. wasm-split leaves all data in the first.

const DATA_SECTION = 11;
const [I32_CONST, END] = [0x41, 0x0b];

/**
 * A number as WebAssembly writes it, padded to five bytes, which read the same signed or unsigned.
 * @param {number} value
 */
const leb = (value) => [0, 7, 14, 21, 28].map((by) => ((value >> by) & 127) | (by < 28 ? 128 : 0));

/**
 * Where the text lies in the module's memory.
 * @param {Buffer} module
 * @param {Buffer} text
 */
function addressOf(module, text) {
  const anyFunctions = new Proxy({}, { get: () => () => {} });
  const imports = new Proxy({}, { get: () => anyFunctions });
  const compiled = new WebAssembly.Module(Uint8Array.from(module));
  const { exports } = new WebAssembly.Instance(compiled, imports);
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  return Buffer.from(memory.buffer).indexOf(text);
}

/**
 * The first keeps zeros in its place, which pack to nothing. The rest writes it there as it joins.
 * @param {{ first: Buffer, rest: Buffer }} pieces
 * @param {Buffer} text which only the functions of the rest read
 */
export function withLateText({ first, rest }, text) {
  const at = first.indexOf(text);
  if (at < 0) return { first, rest };
  const segment = [0, I32_CONST, ...leb(addressOf(first, text)), END, ...leb(text.length)];
  const head = [DATA_SECTION, ...leb(1 + segment.length + text.length), 1, ...segment];
  return {
    first: Buffer.from(first).fill(0, at, at + text.length),
    rest: Buffer.concat([rest, Buffer.from(head), text]),
  };
}
