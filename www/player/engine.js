import init, { setBudgets } from "#engine";
import { memoryBudgets } from "./budgets.js";

/** The smallest module with a vector type: `(module (type (func (result v128))))`. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

/**
 * Starts the WebAssembly module, or throws the reason in words.
 * @param {ArrayBuffer} bytes
 */
export async function startEngine(bytes) {
  if (!globalThis.WebAssembly?.validate(SIMD_PROBE)) {
    throw new Error(
      "This browser lacks WebAssembly SIMD, or has it turned off. " +
        "Current versions of Chrome, Edge, Firefox and Safari have it.",
    );
  }
  await init({ module_or_path: bytes });
  setBudgets(...memoryBudgets());
}
