import { copyFile, readdir, realpath, rm, symlink } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { Refusal } from "../../../core/refusal.ts";
import { NVIDIA_LIBRARIES, PROVIDER_LIBRARIES, runtimeFolder } from "./cuda-libraries.ts";
import { onnxRuntime } from "./session.ts";

async function filesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder, { recursive: true }).catch((cause: unknown) => {
    throw new Refusal(`${folder} is not a folder that can be read.`, { cause });
  });
  return names.map((name) => join(folder, name));
}

/** Puts the provider beside onnxruntime and links NVIDIA's libraries there. Returns those that it did not find. */
export async function installCuda(folders: readonly string[]): Promise<string[]> {
  if (process.platform !== "linux" || process.arch !== "x64") {
    throw new Refusal("onnxruntime's Node package supports CUDA on Linux x64 alone.");
  }
  const files = (await Promise.all(folders.map(filesIn))).flat();
  const version = String(onnxRuntime().env.versions.node);
  // The provider works only with the onnxruntime of its own version, which the wheel names in the file beside it.
  const source = files
    .filter((file) => basename(file) === `libonnxruntime.so.${version}`)
    .map(dirname)
    .find((folder) => PROVIDER_LIBRARIES.every((name) => files.includes(join(folder, name))));
  if (!source) throw new Refusal(`These folders do not hold onnxruntime-gpu ${version}. See "setup-cuda --help".`);

  for (const name of PROVIDER_LIBRARIES) await copyFile(join(source, name), join(runtimeFolder(), name));
  const missing = [];
  for (const name of NVIDIA_LIBRARIES) {
    const library = files.find((file) => basename(file) === name);
    await rm(join(runtimeFolder(), name), { force: true });
    if (library) await symlink(await realpath(library), join(runtimeFolder(), name));
    else missing.push(name);
  }
  return missing;
}
