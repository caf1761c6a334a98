// Bundles the built package into single files, for a page with no bundler.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

export async function buildStandalone(dist: string) {
  const read = (name: string) => readFileSync(join(dist, name));
  const packed = (name: string) => `"${gzipSync(read(name), { level: 9 }).toString("base64")}"`;
  await build({
    entryPoints: {
      "dollygrip.min": join(dist, "standalone/core.js"),
      "dollygrip-three.min": join(dist, "standalone/three.js"),
    },
    outdir: dist,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    external: ["three"],
    define: { CORE_MODULE: packed("dollygrip.wasm"), RIG_FILE_MODULE: packed("rigfile.wasm") },
    banner: {
      js: `/*! dollygrip, MIT licence. It includes libyaml:\n${read("LICENSE.libyaml")}*/`,
    },
  });
}
