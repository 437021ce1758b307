import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import { userFolders } from "../../paths.ts";

/** onnxruntime's own CUDA code, which it looks for beside itself. */
export const PROVIDER_LIBRARIES = ["libonnxruntime_providers_shared.so", "libonnxruntime_providers_cuda.so"];

/** What that code needs from CUDA 13 and cuDNN 9, each after those that it depends on. */
export const NVIDIA_LIBRARIES = [
  "libcudart.so.13",
  "libcublasLt.so.13",
  "libcublas.so.13",
  "libcurand.so.10",
  "libnvrtc.so.13",
  "libcudnn.so.9",
];

const requireShipped = createRequire(import.meta.url);

export const runtimeVersion = (): string =>
  (requireShipped("onnxruntime-node/package.json") as { version: string }).version;

/** The real folder, outside any asar, that holds the packages of the onnxruntime that was shipped. */
export const shippedPackages = (): string =>
  dirname(dirname(requireShipped.resolve("onnxruntime-node/package.json"))).replace(
    /app\.asar(?=[\\/])/,
    "$&.unpacked",
  );

/** The user's own copy of onnxruntime, with CUDA beside it. The program's folder may be read-only. */
export const cudaHome = (): string => join(userFolders().data, `cuda-${runtimeVersion()}`);

export const NATIVE_FOLDER = "onnxruntime-node/bin/napi-v6/linux/x64";

const runtimeFolder = (): string => join(cudaHome(), "node_modules", NATIVE_FOLDER);

export const hasCudaProvider = (): boolean =>
  PROVIDER_LIBRARIES.every((name) => existsSync(join(runtimeFolder(), name)));

/** glibc's flag that keeps a library loaded after it is closed. */
const RTLD_NODELETE = 0x1000;

/** Loads the NVIDIA libraries that set-up has linked, so that they need not be on the system's search path. */
export function preloadCudaLibraries(): void {
  for (const path of NVIDIA_LIBRARIES.map((name) => join(runtimeFolder(), name)).filter((link) => existsSync(link))) {
    try {
      process.dlopen({ exports: {} }, realpathSync(path), constants.dlopen.RTLD_LAZY | RTLD_NODELETE);
    } catch {
      // Node rejects whatever is not an add-on, but has loaded it by then. onnxruntime names one that did not load.
    }
  }
}
