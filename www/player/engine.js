import init, { setBudgets } from "#engine";
import { memoryBudgets } from "./budgets.js";

/** The smallest module with a vector type: `(module (type (func (result v128))))`. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

/**
 * Starts the first piece of the WebAssembly module, or throws the reason in words. That plays the
 * course's sand. Before any other run is opened, the rest must be handed to what this gives.
 * @param {ArrayBuffer} bytes
 * @returns {Promise<(rest: ArrayBuffer) => Promise<unknown>>}
 */
export async function startEngine(bytes) {
  if (!globalThis.WebAssembly?.validate(SIMD_PROBE)) {
    throw new Error(
      "This browser lacks WebAssembly SIMD, or has it turned off. " +
        "Current versions of Chrome, Edge, Firefox and Safari have it.",
    );
  }
  const exports = await init({ module_or_path: bytes });
  setBudgets(...memoryBudgets());
  return Reflect.get(exports, "join");
}
