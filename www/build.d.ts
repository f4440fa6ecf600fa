// What scripts/bundle.mjs supplies at build time.

declare const GALLERY: { file: string; url: string; title: string; about: string; kind: string }[];

declare const SHOWCASE_TITLE: string;

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.wasm" {
  const url: string;
  export default url;
}

declare module "*.html" {
  const url: string;
  export default url;
}
