// What scripts/bundle.mjs supplies at build time.

declare const RELEASE: {
  name: string;
  /** A `lasting` file has its hash in its address, so a cached copy is never out of date. */
  files: { url: string; integrity: string; lasting: boolean }[];
};
