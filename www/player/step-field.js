// The field that shows the step and goes to a typed one.
import { element, grouped, setText } from "../ui/dom.js";

/** @import { Notices } from "../ui/notices.js" */
/** @import { Playback } from "./playback.js" */

/**
 * @param {Playback} playback
 * @param {Notices} notices
 */
export function stepField(playback, notices) {
  const input = element("input", {
    id: "step",
    type: "text",
    inputmode: "numeric",
    enterkeyhint: "go",
    autocomplete: "off",
  });
  const end = element("span");
  const label = element("label", { for: "step" }, "Step");
  let editing = false;

  const fitText = () => input.style.setProperty("--digits", String(input.value.length));
  const show = () => {
    setText(end, `of ${grouped(playback.player.end)}`);
    if (editing) return;
    input.value = String(playback.position);
    fitText();
  };
  const go = () => {
    const step = parseStep(input.value);
    playback.pause();
    playback.seek(step);
    notices.clearError();
    editing = false;
    show();
    input.select();
  };

  playback.on("change", show);
  input.addEventListener("focus", () => {
    editing = true;
    input.select();
  });
  input.addEventListener("input", () => {
    editing = true;
    fitText();
  });
  input.addEventListener("blur", () => {
    editing = false;
    show();
  });
  input.addEventListener("keydown", ({ key }) => {
    if (key === "Enter") notices.attempt("Could not go to that step", go);
    if (key === "Escape") {
      playback.cancelSeek();
      input.blur();
    }
  });
  return element("div", { class: "field step" }, label, input, end);
}

/**
 * Reads 1200, 1,200, 1 200, 12e2 or 10^12, exactly.
 * @param {string} text
 */
function parseStep(text) {
  const plain = text.replace(/\s|[,_](?=\d{3}(?!\d))/g, "");
  const [, digits, operator, exponent] = /^(\d+)(?:([e^])(\d\d?))?$/i.exec(plain) ?? [];
  if (!digits) throw new Error("A step is a whole number from 0, such as 250, 1e6 or 2^20.");
  if (!operator) return BigInt(digits);
  if (operator === "^") return BigInt(digits) ** BigInt(exponent);
  return BigInt(digits) * 10n ** BigInt(exponent);
}
