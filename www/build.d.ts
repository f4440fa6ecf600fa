// What scripts/bundle.mjs supplies at build time.

declare const GALLERY: { file: string; title: string; about: string; kind: string }[];
declare const REPLAY_TEMPLATE: string;

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.wasm" {
  const url: string;
  export default url;
}
