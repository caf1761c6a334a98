import { defineConfig } from "vite";

const built = (path: string) => `../../../build/${path}`;

export default defineConfig({
  base: "./",
  // The levels, which tools/playground writes.
  publicDir: built("playground/levels"),
  build: { outDir: built("playground/site"), emptyOutDir: true, chunkSizeWarningLimit: 2000 },
});
