import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "electron-vite";
import { readdirSync } from "node:fs";
import { parse } from "node:path";
import { copyUnbundled, UNBUNDLED } from "./scripts/build/copy-unbundled.ts";
import { BUNDLED_LIST, gatherLicences } from "./scripts/build/gather-licences.ts";

const ENTRIES = "src/main/entries";

const license = { fileName: BUNDLED_LIST };

export default defineConfig({
  main: {
    plugins: [{ name: "copy-unbundled", writeBundle: copyUnbundled }],
    // Its Node build declares `require`, and so does electron-vite's shim in the same chunk.
    resolve: { alias: [{ find: /^fflate$/, replacement: "fflate/browser" }] },
    build: {
      target: "node20",
      license,
      externalizeDeps: false,
      rollupOptions: {
        external: Object.keys(UNBUNDLED),
        input: Object.fromEntries(readdirSync(ENTRIES).map((file) => [parse(file).name, `${ENTRIES}/${file}`])),
        // src/main/paths.ts relies on every chunk lying directly in out/main.
        output: { chunkFileNames: "[name]-[hash].js" },
      },
    },
  },
  preload: {
    build: { target: "node20", license, rollupOptions: { output: { format: "cjs", entryFileNames: "[name].cjs" } } },
  },
  renderer: {
    plugins: [svelte(), { name: "gather-licences", writeBundle: gatherLicences }],
    build: { target: "chrome130", license, minify: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 5000 },
  },
});
