import { SHORT_BYTES } from "./reading.js";

/**
 * The recording of a picture that is no step of the run, in the form in which it crosses sooner.
 * @param {string} recording
 */
export function standIn(recording) {
  return recording.length <= SHORT_BYTES ? recording : new Blob([recording]);
}
