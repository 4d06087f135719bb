import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const rolldownOptions = { checks: { bundlerTimings: false } };

export default defineConfig({
  // Relative addresses let the page live under any path.
  base: "./",
  resolve: {
    alias: { "typesweeper/mirror": fileURLToPath(new URL("../src/mirror/index.ts", import.meta.url)) },
    // src/course imports it too, from a folder that may have no packages installed.
    dedupe: ["marked"],
  },
  worker: { format: "es", rolldownOptions },
  build: {
    // An editor and a compiler are large, and are meant to be.
    chunkSizeWarningLimit: 6000,
    reportCompressedSize: false,
    rolldownOptions,
  },
});
