import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const built = (path) => fileURLToPath(new URL(`../../../build/${path}`, import.meta.url));

export default defineConfig({
  base: "./",
  // The levels, which tools/playground writes.
  publicDir: built("playground/levels"),
  build: { outDir: built("playground/site"), emptyOutDir: true, chunkSizeWarningLimit: 2000 },
});
