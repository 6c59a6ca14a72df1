// Bundles ./static into ./out, and describes the result in ./bundle.json.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

/** @typedef {{in: string, out: string}[]} Entries */
/** @type {{shared: Entries, alone: Entries}} */
const entries = JSON.parse(readFileSync("entries.json", "utf8"));

/** @param {Entries} entryPoints @param {import("esbuild").BuildOptions} options */
const bundle = (entryPoints, options) =>
  build({
    entryPoints,
    bundle: true,
    minify: true,
    metafile: true,
    charset: "utf8",
    jsx: "automatic",
    jsxImportSource: "preact",
    target: ["es2022", "safari16.4"],
    loader: { ".svg": "file", ".woff2": "file", ".png": "file" },
    external: ["node:*", "ws"],
    tsconfigRaw: {},
    outdir: "out",
    entryNames: "[name]-[hash]",
    chunkNames: "part-[hash]",
    logLevel: "warning",
    ...options,
  });

try {
  const results = await Promise.all([
    bundle(entries.shared, { format: "esm", splitting: true }),
    bundle(entries.alone, { format: "esm" }),
  ]);
  const outputs = Object.assign({}, ...results.map((result) => result.metafile?.outputs));
  writeFileSync("bundle.json", JSON.stringify(outputs));
} catch (error) {
  // esbuild has already printed its own errors, with their files and lines.
  if (!(error instanceof Error && "errors" in error)) throw error;
  process.exitCode = 1;
}
