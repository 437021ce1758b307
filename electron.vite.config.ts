import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "electron-vite";
import { readdirSync } from "node:fs";
import { parse } from "node:path";

const ENTRIES = "src/main/entries";

export default defineConfig({
  main: {
    build: {
      target: "node20",
      // Packages with native code or WebAssembly are loaded from node_modules. The rest start faster when bundled.
      externalizeDeps: { exclude: ["commander", "quickselect", "zod"] },
      rollupOptions: {
        input: Object.fromEntries(readdirSync(ENTRIES).map((file) => [parse(file).name, `${ENTRIES}/${file}`])),
        // src/main/paths.ts relies on every chunk lying directly in out/main.
        output: { chunkFileNames: "[name]-[hash].js" },
      },
    },
  },
  preload: { build: { target: "node20", rollupOptions: { output: { format: "cjs", entryFileNames: "[name].cjs" } } } },
  renderer: {
    plugins: [svelte()],
    build: { target: "chrome130", minify: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 5000 },
  },
});
