import { cpSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { FONT_FILES } from "../../src/main/export/report/font-files.ts";

/** Packages that find their own files by path, and so cannot be bundled, with the parts of each that run. */
export const UNBUNDLED = {
  "onnxruntime-node": ["dist", `bin/napi-v6/${process.platform}/${process.arch}`],
  "onnxruntime-common": ["dist/cjs"],
  tinypool: ["dist"],
};

/** WebAssembly and tables that bundled code looks for beside itself. */
const BESIDE_THE_BUNDLES = {
  "@itk-wasm/elastix/dist/pipelines/elastix.js": "pipelines/elastix.js",
  "@itk-wasm/elastix/dist/pipelines/elastix.wasm.zst": "pipelines/elastix.wasm.zst",
  "dcmjs-codecs/build/dcmjs-native-codecs.wasm": "dcmjs-native-codecs.wasm",
  "unicode-properties/data.trie": "data.trie",
};

/** Types, source maps, a second copy of the macOS library, and CUDA files that onnxruntime's installer may add. */
const UNUSED = /\.(d\.ts|map)$|\.\d+\.\d+\.\d+\.dylib$|_providers_/;

const copy = (from: string, to: string): void =>
  cpSync(`node_modules/${from}`, `out/${to}`, { recursive: true, filter: (path) => !UNUSED.test(path) });

/** Completes out/, so that it runs on this system without the checkout's node_modules. */
export function copyUnbundled(): void {
  for (const folder of ["out/node_modules", "out/fonts"]) rmSync(folder, { recursive: true, force: true });
  for (const [name, parts] of Object.entries(UNBUNDLED)) {
    for (const part of ["package.json", ...parts]) copy(`${name}/${part}`, `node_modules/${name}/${part}`);
  }
  for (const [from, to] of Object.entries(BESIDE_THE_BUNDLES)) copy(from, `main/${to}`);
  for (const font of Object.values(FONT_FILES)) copy(font, `fonts/${basename(font)}`);
}
