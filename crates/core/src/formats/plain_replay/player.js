// Plays the frames that the page holds as text: `rows cols frameCount`, then each frame's rows.

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const [stage, play, timeline, step] = ["stage", "play", "timeline", "step"].map(byId);
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

const text = (byId("frames").textContent ?? "").trimStart();
const start = text.indexOf("\n") + 1;
const [rows, cols, count] = text.slice(0, start).split(" ").map(Number);
const firstStep = BigInt(byId("frames").dataset.firstStep ?? 0);
const last = Math.max(count - 1, 0);

const image = new ImageData(cols, rows);
const pixels = new Uint32Array(image.data.buffer);
const palette = new Uint32Array(1 << 16);
const colorLists = byId("colors")
  .value.split(" ")
  .map((list) => list.split("@"));
const darkTheme = matchMedia("(prefers-color-scheme: dark)");
let frame = 0;
let animation = 0;

/** @param {number} wanted */
function show(wanted) {
  frame = Math.max(0, Math.min(wanted, last));
  fillPalette();
  for (let row = 0; row < rows; row++) {
    const at = start + (frame * rows + row) * (cols + 1);
    for (let col = 0; col < cols; col++) {
      pixels[row * cols + col] = palette[text.charCodeAt(at + col)];
    }
  }
  context.putImageData(image, 0, 0);
  const number = String(firstStep + BigInt(frame));
  timeline.value = String(frame);
  timeline.ariaValueText = `step ${number}`;
  step.value = number;
}

function pause() {
  cancelAnimationFrame(animation);
  animation = 0;
  play.ariaLabel = "Play";
  document.getElementById("poster")?.remove();
}

/** @param {number} wanted */
function seek(wanted) {
  pause();
  show(wanted);
}

function toggle() {
  if (animation) return pause();
  seek(frame === last ? 0 : frame);
  play.ariaLabel = "Pause";
  let position = frame;
  let before = performance.now();
  animation = requestAnimationFrame(function tick(now) {
    // A tab that was hidden resumes where it stopped.
    position += (Math.min(Math.max(now - before, 0), 250) * Number(byId("speed").value)) / 1000;
    before = now;
    if (position >= frame + 1) show(Math.floor(position));
    if (frame === last) pause();
    else animation = requestAnimationFrame(tick);
  });
}

function fillPalette() {
  const [entries] = colorLists.findLast(([, from = "0"]) => Number(from) <= frame) ?? [""];
  for (const entry of entries.split(",")) {
    const [code, light, dark] = entry.split("#");
    const rgb = Number.parseInt(darkTheme.matches ? dark : light, 16);
    new DataView(palette.buffer).setUint32(Number(code) * 4, (rgb << 8) | 0xff);
  }
}

/** Gives each cell a whole number of device pixels, so that all are sharp and equal. */
function fit() {
  const room = Math.min(stage.clientWidth / cols, stage.clientHeight / rows) * devicePixelRatio;
  const scale = (Math.floor(room) || room) / devicePixelRatio;
  canvas.style.width = `${cols * scale}px`;
  canvas.style.height = `${rows * scale}px`;
  canvas.style.imageRendering = room < 1 ? "auto" : "pixelated";
}

function goToTypedStep() {
  const digits = step.value.replace(/[\s,_]/g, "");
  seek(/^\d+$/.test(digits) ? Number(BigInt(digits) - firstStep) : frame);
}

/** @type {Record<string, () => void>} */
const keys = {
  " ": toggle,
  ",": () => seek(frame - 1),
  ".": () => seek(frame + 1),
  ArrowLeft: () => seek(frame - 10),
  ArrowRight: () => seek(frame + 10),
  Home: () => seek(0),
  End: () => seek(last),
  f: () =>
    document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen?.(),
};

addEventListener("keydown", (event) => {
  // A key that types another alphabet stands for what it would type on a US keyboard.
  const inLatin = { Comma: ",", Period: ".", KeyF: "f" }[event.code] ?? "";
  const key = /\P{ASCII}/u.test(event.key) ? inLatin : event.key;
  // A focused control keeps the keys that it has its own use for.
  let owners = "#step, select";
  if (key === " ") owners += ", button";
  if (key.startsWith("Arrow")) owners += ", #timeline";
  const isTaken = event.target instanceof Element && event.target.matches(owners);
  if (isTaken || event.ctrlKey || event.metaKey || event.altKey || !keys[key]) return;
  event.preventDefault();
  keys[key]();
});
// A clicked button takes no focus, so Space goes on playing and pausing.
for (const button of document.querySelectorAll("button")) {
  button.onmousedown = (event) => {
    event.preventDefault();
    step.blur();
  };
}
play.onclick = stage.onclick = toggle;
byId("back").onclick = keys[","];
byId("forward").onclick = keys["."];
timeline.oninput = () => seek(timeline.valueAsNumber);
step.onfocus = pause;
step.onchange = goToTypedStep;
step.addEventListener("keydown", ({ key }) => key === "Enter" && step.blur());
darkTheme.onchange = () => show(frame);
new ResizeObserver(fit).observe(stage);

const lastStep = String(firstStep + BigInt(last));
byId("last").textContent = lastStep;
step.style.width = `${lastStep.length + 3}ch`;
timeline.max = String(last);
canvas.width = cols;
canvas.height = rows;
show(0);
fit();
document.querySelector("main")?.removeAttribute("aria-busy");
