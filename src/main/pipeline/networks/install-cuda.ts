import { cp, readdir, realpath, rename, rm, symlink } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { Refusal } from "../../../core/refusal.ts";
import { cudaHome, NATIVE_FOLDER, NVIDIA_LIBRARIES, PROVIDER_LIBRARIES } from "./cuda-libraries.ts";
import { runtimeVersion, shippedPackages } from "./cuda-libraries.ts";

/** File by file, since a folder's copy would keep its mode, which may be read-only. */
async function copyRuntime(target: string): Promise<void> {
  const shipped = shippedPackages();
  const folders = ["onnxruntime-common/dist/cjs", "onnxruntime-node/dist", NATIVE_FOLDER];
  const files = [
    ...["onnxruntime-common", "onnxruntime-node"].map((name) => join(shipped, name, "package.json")),
    ...(await Promise.all(folders.map((folder) => filesIn(join(shipped, folder))))).flat(),
  ];
  for (const file of files) await cp(file, join(target, relative(shipped, file)));
}

async function filesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder, { recursive: true }).catch((cause: unknown) => {
    throw new Refusal(`${folder} is not a folder that can be read.`, { cause });
  });
  return names.map((name) => join(folder, name));
}

/**
 * Copies onnxruntime for this user, puts the provider beside it, and links NVIDIA's libraries there. Returns those
 * that it did not find.
 */
export async function installCuda(folders: readonly string[]): Promise<string[]> {
  if (process.platform !== "linux" || process.arch !== "x64") {
    throw new Refusal("onnxruntime's Node package supports CUDA on Linux x64 alone.");
  }
  const files = (await Promise.all(folders.map(filesIn))).flat();
  const version = runtimeVersion();
  // The provider works only with the onnxruntime of its own version, which the wheel names in the file beside it.
  const source = files
    .filter((file) => basename(file) === `libonnxruntime.so.${version}`)
    .map(dirname)
    .find((folder) => PROVIDER_LIBRARIES.every((name) => files.includes(join(folder, name))));
  if (!source) throw new Refusal(`These folders do not hold onnxruntime-gpu ${version}. See "setup-cuda --help".`);

  // Every later run loads this copy, so it gets its name only when it is whole.
  const draft = `${cudaHome()}.part`;
  const native = join(draft, "node_modules", NATIVE_FOLDER);
  await rm(draft, { recursive: true, force: true });
  await copyRuntime(join(draft, "node_modules"));
  for (const name of PROVIDER_LIBRARIES) await cp(join(source, name), join(native, name));
  const missing = [];
  for (const name of NVIDIA_LIBRARIES) {
    const library = files.find((file) => basename(file) === name);
    await rm(join(native, name), { force: true });
    if (library) await symlink(await realpath(library), join(native, name));
    else missing.push(name);
  }
  await rm(cudaHome(), { recursive: true, force: true });
  await rename(draft, cudaHome());
  return missing;
}
